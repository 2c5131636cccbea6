graph:
  edges: [S -> A: 4, S -> B: 1, B -> A: 2, A -> C: 1, C -> A: 3, C -> C: 2, B -- G: 9, C -> G: 2]
  nodes: {S: [0, 1], A: [2, 2], B: [2, 0], C: [4, 2], G: [5, 0]}
  start: S
  goal: G
algorithms: [bfs, dijkstra]
look: {theme: light}
outputs: [{file: graph-race.png, size: 960x540}]
