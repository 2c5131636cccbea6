seed: 42
grid: {generator: city, size: 12}
algorithms: [bfs, dfs, dijkstra, astar]
outputs: [{file: race.png, size: 960x540, at: 40}]
