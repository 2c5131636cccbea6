# A search from one end, and one from both.
seed: 3
grid: {generator: rooms, size: 40x32}
algorithms: [bfs, bidirectional-bfs]
