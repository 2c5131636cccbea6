title: Four searches, one city
seed: 42
grid: {generator: city, size: 20}
algorithms: [bfs, dfs, dijkstra, {use: astar, ties: fifo}]
video: {duration: 20s}
outputs:
  - race.mp4
  - {file: race.gif, size: 960x540, max_size: 2MB}
  - race.png
  - race.trace.jsonl
