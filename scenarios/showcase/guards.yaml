# Guards and a falling gate spoil the plan. A* starts again each time; D* Lite repairs what it has.
title: D* Lite and the guards
subtitle: Repairing a plan is less work than making it again
grid:
  map: |
    .......#.......#........
    .S.....#.......#........
    .......#................
    .......#.......#........
    .......#.......#........
    .......#..###..####.####
    ..........###..#........
    .......#..###..#........
    .......#.......#..####..
    ###.####.......#.....#..
    .......#.......#.....#..
    .......#.............#..
    .......#.......#..####..
    ...............#......G.
    .......#.......#........
  guards:
    - patrol: [[9, 12], [9, 3]]
    - patrol: [[13, 4], [13, 13]]
    - patrol: [[17, 6], [17, 14]]
  changes:
    - {after: 20, wall: [15, 11]}
algorithms: [astar, dstar-lite]
video: {duration: 24s}
