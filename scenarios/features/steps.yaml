# A still for each step, to click through in a slide deck.
graph: {example: romania}
algorithms: [astar]
look: {layout: explain, theme: light}
outputs:
  - {file: "steps/astar-{step}.svg", at: 0..end}
