grid: {generator: city, size: 7}
algorithms: [astar]
look: {layout: explain}
outputs: [{file: explain.png, size: 960x540, at: 6}]
