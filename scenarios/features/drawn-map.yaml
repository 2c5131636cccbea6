# A drawn map, with a symbol of its own.
grid:
  map: |
    S..ss...
    .#.ssm#.
    .#.ww.#G
    ........
  legend: {s: {cost: 3, name: sand}}
