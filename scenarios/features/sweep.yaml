# Six jobs, each with its own file.
grid: {generator: city}
algorithms: [astar]
sweep: {seed: 1..2, algorithms.astar.weight: [1, 1.5, 3]}
outputs: [race.png]
