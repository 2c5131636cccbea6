# A study at each of several sizes, as curves.
grid: {generator: caves}
algorithms: [dijkstra, greedy, astar]
scenes:
  - {title: As the cave grows, show: study, seeds: 1..50, sweep: {grid.size: [20, 30, 40, 50]}}
outputs: [growth.png]
