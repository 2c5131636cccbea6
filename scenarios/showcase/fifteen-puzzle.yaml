# A* remembers every board that it meets. IDA* repeats itself, and holds only the line it is trying.
title: A* against IDA*
subtitle: The fewest moves, paid for in memory or in time
seed: 1
puzzle: {size: 4, shuffle: 50}
algorithms: [astar, idastar]
video: {duration: 30s}
