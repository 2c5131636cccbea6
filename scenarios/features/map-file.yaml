# A map from a file beside the scenario.
grid: {file: cellar.txt}
algorithms: [bfs, astar]
