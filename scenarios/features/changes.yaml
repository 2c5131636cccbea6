# A wall appears while the agent walks.
grid:
  map: |
    S......
    .#####.
    ......G
  changes: [{after: 2, wall: [3, 2]}]
algorithms: [astar, dstar-lite]
