# An 8-puzzle, solved by A* with three heuristics.
title: A better estimate, a smaller search

puzzle:
  tiles: |                # 0 is the blank; or `size: 4` with `shuffle: 30`
    8 1 3
    4 0 2
    7 6 5
  goal: blank-last        # or blank-first, or rows of tiles

algorithms:
  - {use: astar, heuristic: misplaced}
  - {use: astar, heuristic: manhattan}
  - {use: astar, heuristic: linear-conflict}
