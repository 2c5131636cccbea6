grid: {generator: city, size: 6}
algorithms: [astar]
outputs: [{file: key.png, show: key, steps: 1..4}]
