# Mud, water and coins. With greed, a search strays from the cheapest path to collect them.
seed: 7
grid: {generator: terrain, size: 21}
algorithms: [astar, {use: astar, greed: 100}]
