# A handout of chosen steps, a worksheet and its key.
grid: {generator: city, size: 7}
algorithms: [astar]
outputs:
  - {file: handout.pdf, show: handout, at: [1..3, 8, end]}
  - {file: worksheet.pdf, show: worksheet, steps: 1..8}
  - {file: key.pdf, show: key, steps: 1..8}
