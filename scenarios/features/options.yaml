# One algorithm with several options, and an option for all.
grid: {generator: city, size: 30}
search: {ties: fifo}
algorithms:
  - astar
  - {use: astar, weight: 2, id: hasty, label: Hasty A*}
