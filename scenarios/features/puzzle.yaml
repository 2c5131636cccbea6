# A shuffled 15-puzzle.
puzzle: {size: 4, shuffle: 20}
algorithms: [astar, idastar]
