# Seven entries race through one maze of mud, water and coins, and then the numbers come in.
title: Seven ways through the mud
seed: 1061
grid: {generator: terrain}
algorithms:
  - bfs
  - dfs
  - dijkstra
  - greedy
  - {use: astar, greed: 0, id: greed-0, label: "A* greed 0"}
  - {use: astar, greed: 50, id: greed-50, label: "A* greed 50"}
  - {use: astar, greed: 100, id: greed-100, label: "A* greed 100"}
scenes:
  - {video: {duration: 20s}}
  - {title: The numbers, show: dashboard, video: {duration: 10s}}
outputs:
  - dashboard.mp4
  - {file: dashboard.png, show: dashboard}
