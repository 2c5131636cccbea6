# A graph from a file, with its places and its heuristic in a second one.
graph: {file: ferries.csv, nodes: harbours.csv, cost: minutes, start: Westport, goal: Eastwick}
algorithms: [bfs, astar]
cues:
  - {at: 1, say: The direct ferry is slow., highlight: [Westport -- Eastwick]}
video: {size: 640x360, duration: 6s}
