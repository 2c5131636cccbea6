# Each carves a spanning tree of the same rooms, and each leaves its own grain.
title: Five ways to make a maze
seed: 39
grid:
  generator: [backtracker, prim, kruskal, wilson, division]
  size: [31, 21]
look: {carving: only, walls: thin, scale: own}
video: {duration: 20s}
