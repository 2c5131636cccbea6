# A guard patrols the way.
grid:
  generator: empty
  size: 11x7
  guards: [{patrol: [[5, 1], [5, 5]]}]
algorithms: [dstar-lite]
