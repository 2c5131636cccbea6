# The figures of a lineup on one world: badges, a table and a plot.
grid: {generator: city}
algorithms: [bfs, dijkstra, greedy, astar]
outputs: [{file: dashboard.png, show: dashboard}]
