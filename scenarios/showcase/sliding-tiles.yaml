# A small GIF for a README: a short search, then the tiles slide home.
title: A* solves the 8-puzzle
puzzle:
  tiles:
    - [4, 1, 2]
    - [8, 6, 3]
    - [0, 7, 5]
algorithms: [astar]
video: {preset: readme, duration: 12s}
outputs: [sliding-tiles.gif]
