# A search that remembers nothing meets the same nodes again and again.
title: Tree search
graph:
  edges: [S -- A, S -- B, A -- B, A -- C, B -- D, C -- G, D -- G]
algorithms: [{use: bfs, prune: none}]
look: {layout: explain}
