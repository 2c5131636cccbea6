# One example, then statistics over many seeds.
# For the figures alone: pathreel study FILE --seeds 1..1000
title: Is A* always ahead?
grid: {generator: city, size: 20}
algorithms: [dijkstra, greedy, astar]

scenes:
  - {title: One city, video: {duration: 12s}}
  - {title: Two hundred cities, show: study, seeds: 1..200}
  - title: As the city grows
    show: study
    seeds: 1..50
    sweep: {grid.size: [10, 20, 40, 80]}

outputs:
  - "{name}.mp4"
  - {file: "{name}.svg", scene: 2}
