grid: {generator: city, size: 10}
algorithms: [dijkstra, greedy, astar]
seeds: 1..20
outputs: [{file: study.png, size: 960x540, show: study}]
