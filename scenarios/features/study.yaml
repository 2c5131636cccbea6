# Statistics over two hundred seeds, as a chart.
grid: {generator: city}
algorithms: [dijkstra, greedy, astar]
seeds: 1..200
outputs: [{file: study.svg, show: study}]
