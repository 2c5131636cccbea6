seed: 1061
grid: {generator: terrain}
algorithms: [bfs, dfs, dijkstra, greedy, astar, {use: astar, greed: 50}, {use: astar, greed: 100}]
outputs: [{file: dashboard.png, size: 1280x720, show: dashboard}]
