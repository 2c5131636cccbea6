# One doctor, six patients, and three orders in which to call on them.
title: A doctor's round
grid:
  map: |
    ..........................
    .####.#####..###.####.###.
    .####.#####..###.####.###.
    .####.......mm...####.....
    ......###.#mmmm#......###.
    .###..###.#mmmm#.####.###.
    .###..###...mm...####.###.
    ...........S..............
    .####.####..###.###..####.
    .####.####..###.###..####.
    .####.......###......####.
    ......####......####......
    .####.####.####.####.####.
    ..........................
  goals: [[21, 1], [0, 11], [9, 5], [25, 12], [0, 2], [15, 12]]
algorithms: [astar]
look: {theme: parchment}
video: {duration: 36s}
scenes:
  - {title: In the order of the list, grid: {goal_order: given}}
  - {title: The nearest patient first, grid: {goal_order: nearest}}
  - {title: The best order, grid: {goal_order: best}}
