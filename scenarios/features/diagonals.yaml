# Diagonal moves that may not cut a wall's corner.
grid: {generator: caves, size: 30x20, diagonal: no-cut}
algorithms: [astar, jps, theta]
