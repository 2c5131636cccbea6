# Words, highlights and changes of pace at chosen moments.
grid: {generator: city, size: 12}
algorithms: [dijkstra, astar]
cues:
  - {at: 1, say: Both start here., highlight: [[1, 1]], hold: 2s}
  - {at: 10, speed: 20}
  - {when: found, of: astar, say: "A* took {astar.expanded} steps."}
