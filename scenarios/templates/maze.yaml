# A maze that is carved on screen and then solved.
title: Out of the maze
seed: 7

grid:
  generator: backtracker  # or prim, kruskal, wilson, division
  size: 31x21             # in cells, walls included, so odd sides suit a maze
  loops: 0.1              # the share of inner walls that are knocked out

algorithms: [bfs, dfs, greedy, astar]

look:
  walls: thin             # or block
  carving: before         # or skip; with `only`, a list of generators carves side by side
