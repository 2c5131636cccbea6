graph: {example: romania}
algorithms: [astar]
look: {layout: explain}
outputs: [{file: graph-explain.png, size: 960x540, at: 5}]
