grid: {generator: city, size: 6}
algorithms: [astar]
outputs: [{file: handout.png, show: handout, at: [2]}]
