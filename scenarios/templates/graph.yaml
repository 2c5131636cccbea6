# A graph of your own, with A* explained step by step.
title: A* on a small graph

graph:
  edges:                  # or `example: romania`, `generator: planar` or `file: roads.csv`
    - S -> A: 1           # -> runs one way, and -- both ways
    - S -> B: 4
    - A -> B: 2
    - A -> C: 5
    - B -> C: 2
    - A -> G: 12
    - C -> G: 3
  start: S
  goal: G                 # or none, for the cost to every node

algorithms:
  - use: astar
    heuristic: {S: 7, A: 6, B: 4, C: 2, G: 0}

look: {layout: explain}

cues:
  - {at: end, say: "The cheapest path costs {cost}.", highlight: [G]}
