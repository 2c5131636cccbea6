puzzle: {size: 3, shuffle: 6}
algorithms: [astar]
look: {layout: explain}
outputs: [{file: puzzle-explain.png, size: 960x540, at: 3}]
