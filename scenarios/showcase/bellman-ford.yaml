# Negative costs: Bellman-Ford finds every distance, or a cycle along which costs fall for ever.
title: Bellman-Ford
look: {layout: explain}
algorithms: [bellman-ford]
graph:
  edges: [S -> A: 4, S -> B: 5, A -> C: 3, B -> A: -3, B -> D: 4, C -> D: 1]
  nodes: {S: [0, 1], A: [1.5, 2], B: [1.5, 0], C: [3.5, 2], D: [3.5, 0]}
  goal: none

scenes:
  - title: A negative edge
    subtitle: Relax every edge, until a whole pass changes nothing
    cues:
      - {at: 0, say: "Dijkstra would settle A at 4, and miss the cheaper way through B.", highlight: [B -> A]}
      - {at: end, say: "A is at distance 2, by way of B. That lowered C and D too.", highlight: [B -> A]}

  - title: A negative cycle
    subtitle: A negative edge from D back to B closes a loop
    graph:
      edges: [S -> A: 4, S -> B: 5, A -> C: 3, B -> A: -3, D -> B: -2, C -> D: 1]
    cues:
      - {at: 0, say: "Once round A, C, D and B now costs less than nothing.", highlight: [D -> B], speed: 2}
      - {at: end, say: "Five nodes need at most four passes. A change in the fifth gives the cycle away."}
