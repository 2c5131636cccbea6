# The cues are spoken, and the picture waits for them.
grid: {generator: city, size: 8}
algorithms: [astar]
voice: {spoken: [{text: cheapest path, as: least costly path}]}
cues:
  - {at: 0, say: A* goes by g + h.}
  - {at: end, say: "The cheapest path costs {astar.cost}."}
