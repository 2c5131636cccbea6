# The textbook's map of Romania. Greedy search is quicker, and A* finds the shorter drive.
graph: {example: romania}
algorithms: [greedy, astar]
