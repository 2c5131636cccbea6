seed: 3
grid: {generator: terrain, size: 15}
algorithms: [greedy, astar]
look: {theme: light}
outputs: [{file: race-end.png, size: 960x540}]
