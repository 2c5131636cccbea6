# A batch: one job for each combination of seeds and sizes.
title: "City {seed}, {grid.size} cells across"
grid: {generator: city}
algorithms: [dijkstra, astar]

sweep:                    # any key, with a range or a list
  seed: 1..3
  grid.size: [12, 24]

video: {duration: 8s}

outputs:
  - "size-{grid.size}/seed-{seed}.mp4"
  - poster.png            # a name without the swept keys gets a suffix: poster-seed-1-size-12.png
