puzzle: {size: 3, shuffle: 14}
algorithms: [astar, idastar]
outputs: [{file: puzzle-race.png, size: 960x540}]
