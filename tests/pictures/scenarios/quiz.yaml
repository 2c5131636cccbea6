grid: {generator: city, size: 7}
algorithms: [bfs]
look: {layout: explain}
cues: [{at: 0, quiz: {ask: "What orders the frontier?", choices: [arrival, cost], answer: arrival}}]
outputs: [{file: quiz.png, size: 960x540, at: 3s}]
