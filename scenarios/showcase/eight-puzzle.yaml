# All three find the shortest solution. The better informed the heuristic, the less it searches.
title: Three heuristics, one puzzle
puzzle:
  tiles:
    - [0, 7, 2]
    - [4, 6, 1]
    - [3, 5, 8]
algorithms:
  - {use: astar, id: misplaced, label: Misplaced tiles, heuristic: misplaced}
  - {use: astar, id: manhattan, label: Manhattan, heuristic: manhattan}
  - {use: astar, id: linear-conflict, label: Linear conflict, heuristic: linear-conflict}
video: {duration: 24s}
