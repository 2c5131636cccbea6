# A maze of posts and lines. Its gaps are its ends, and reduce leaves a cell for each room and wall.
grid:
  reduce: true
  map: |
    +   +---+---+---+---+
    |       |           |
    +---+   +   +   +---+
    |           |       |
    +---+---+---+---+   +
algorithms: [bfs, astar]
