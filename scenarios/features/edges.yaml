# Typed edges and a heuristic of your own. This one is inconsistent, and A* pays for it.
title: An inconsistent heuristic
graph:
  edges: [S -> A: 1, S -> B: 1, A -> C: 1, B -> C: 2, C -> G: 3]
algorithms: [{use: astar, heuristic: {S: 2, A: 4, B: 1, C: 1, G: 0}}]
look: {layout: explain}
