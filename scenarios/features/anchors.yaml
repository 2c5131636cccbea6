# YAML's anchors and merges spare repeating an entry.
grid: {generator: city}
algorithms:
  - &hasty {use: astar, ties: fifo, weight: 2}
  - {<<: *hasty, weight: 5}
