# A graph with too many nodes to label is drawn as plain lines.
graph: {generator: planar, size: 2000}
algorithms: [dijkstra, astar]
