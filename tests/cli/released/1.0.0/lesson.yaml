title: Two worlds
seed: 7
grid: {generator: city, size: 6}
algorithms: [bfs, {use: astar, ties: fifo}]
video: {size: 480x270, fps: 2, duration: 3s, quality: draft}
scenes:
  - {title: A city}
  - {title: A puzzle, puzzle: {size: 3, shuffle: 4}, algorithms: [idastar]}
