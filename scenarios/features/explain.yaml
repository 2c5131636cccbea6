# Each step with its frontier, pseudocode and caption.
grid: {generator: city, size: 8}
algorithms: [astar]
look: {layout: explain}
