grid: {generator: city, size: 6}
algorithms: [astar]
outputs: [{file: worksheet.png, show: worksheet, steps: 1..4}]
