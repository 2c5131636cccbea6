# Without a goal, Dijkstra fills in a table of every node's distance and parent.
title: Shortest paths to every node
graph: {generator: planar, size: 7, goal: none}
algorithms: [dijkstra]
look: {layout: explain}
