# A maze with thin walls, carved on screen and then solved.
grid: {generator: backtracker, size: 31x27, loops: 0.05}
algorithms: [bfs, dfs]
look: {walls: thin, carving: before}
