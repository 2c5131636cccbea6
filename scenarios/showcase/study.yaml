# One map is an anecdote. Here is what holds over a thousand cities, and how it grows with size.
title: A thousand cities
grid: {generator: city, size: 20}
algorithms: [bfs, dfs, dijkstra, greedy, astar]
scenes:
  - {show: study, seeds: 1..1000, video: {duration: 12s}}
  - title: As the city grows
    show: study
    seeds: 1..100
    sweep: {grid.size: [10, 20, 30, 40, 60, 80]}
    video: {duration: 12s}
  - title: As the walls close in
    show: study
    seeds: 1..300
    grid: {ensure_path: false}
    sweep: {grid.obstacles: [0, 0.1, 0.2, 0.3, 0.4]}
    video: {duration: 12s}
outputs:
  - study.mp4
  - {file: study.png, scene: 1}
  - {file: growth.png, scene: 2}
