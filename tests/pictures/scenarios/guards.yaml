grid: {generator: empty, size: 9, guards: [{patrol: [[2, 4], [7, 4]]}]}
algorithms: [astar, dstar-lite]
outputs: [{file: guards.png, size: 960x540}]
