# Every later release must open this scenario, and the trace that version 1 made of it.
# Neither is ever to be edited or made again.
title: One of everything
seed: 7
scenes:
  - title: A run long enough to be brief
    grid: {generator: city, size: 80, diagonal: cut}
    algorithms: [{use: astar, ties: fifo}]
  - title: Carving, mud and coins
    grid: {generator: terrain, size: 11}
    algorithms: [bfs, dfs, greedy, bidirectional-astar, {use: astar, greed: 50, weight: 2, reopen: true}]
  - title: Scans and sight lines
    grid: {generator: lattice, size: 9, diagonal: no-cut}
    algorithms: [jps, theta, bidirectional-bfs, {use: iddfs, record: 40}]
  - title: Changes and a guard
    grid:
      map: |
        S....
        .###.
        ....G
      changes: [{after: 1, wall: [2, 2]}, {after: 3, clear: [2, 1]}]
      guards: [{patrol: [[4, 0], [2, 0]]}]
    algorithms: [dstar-lite, dijkstra]
  - title: Several goals
    grid: {generator: empty, size: 5, goals: [[4, 0], [0, 4], [2, 2]], goal_order: best}
    algorithms: [astar]
  - title: A puzzle
    puzzle: {size: 3, shuffle: 16}
    algorithms: [astar, {use: idastar, heuristic: misplaced, record: 30}]
    cues: [{at: 2, say: "{astar.expanded} steps so far."}]
