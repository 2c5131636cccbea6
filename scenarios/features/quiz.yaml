# A question that the trace answers, and one of your own.
grid: {generator: city, size: 8}
algorithms: [astar]
look: {layout: explain}
steps: 0..6
cues:
  - {at: 3, quiz: next}
  - {at: 5, quiz: {ask: "What orders the frontier?", choices: [g, h, g + h], answer: g + h}}
