# The benchmarks measure this race, so a change here changes every published figure.
title: Four searches, one city
seed: 42
grid:
  generator: city
  size: 64
algorithms: [bfs, dfs, dijkstra, {use: astar, ties: fifo}]
video:
  size: 1920x1080
  fps: 30
  duration: 20s
outputs:
  - reference.mp4
  - {file: reference.gif, size: 960x540, fps: 25}
