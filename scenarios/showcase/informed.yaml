# A lesson on heuristics: Romania, and what an inconsistent one does to A*.
title: Informed search
graph: {example: romania}
algorithms: [astar]
look:
  layout: explain
  footer: "Search, lecture 2"

scenes:
  - title: Informed search
    show: card
    text: |
      g is the cost from the start, which we know.
      h is a guess at the cost to the goal: on a map, the straight line.
      Greedy search takes the lowest h. A* takes the lowest f = g + h.

  - title: Greedy search
    subtitle: Take the town that looks nearest to Bucharest
    algorithms: [greedy]
    cues:
      - {at: 0, say: "We are in Arad, and want to drive to Bucharest.", highlight: [Arad, Bucharest]}
      - {at: end, say: "Only {expanded} steps, and a drive of {cost} km. Is there a shorter one?"}

  - title: A* search
    subtitle: Take the lowest f = g + h, the estimated cost of the whole path
    algorithms: [astar]
    cues:
      - {at: 2, quiz: next}
      - {at: 4, say: "Bucharest has joined the frontier, but Pitesti has a lower f, and goes first.", highlight: [Bucharest, Pitesti]}
      - {when: improvement, say: "Through Pitesti the way is shorter, and replaces the one through Fagaras.", highlight: [Pitesti -- Bucharest]}
      - {at: end, say: "The shortest drive is {cost} km."}

  - title: What the heuristic saves
    subtitle: Each line rings the towns up to one value of g, or of f
    algorithms: [ucs, astar]
    look: {layout: race, contours: true, hide: [legend, comparison]}
    video: {duration: 20s}
    cues:
      - {at: end, say: "Without h the search spreads all round Arad. With h it reaches for Bucharest: {astar.steps} steps in place of {ucs.steps}."}

  - title: Admissible and consistent
    show: card
    text: |
      An admissible h never overestimates the cost to the goal.
      A consistent h never falls by more than an edge costs.
      If A* expands each node only once, it needs a consistent h.

  - title: An inconsistent heuristic
    subtitle: A* expands each node once
    graph: &trap
      edges: [S -> A: 1, S -> B: 1, A -> C: 1, B -> C: 2, C -> G: 3]
      nodes:
        S: {x: 0, y: 1, h: 2}
        A: {x: 1.5, y: 2, h: 4}
        B: {x: 1.5, y: 0, h: 1}
        C: {x: 3, y: 1, h: 1}
        G: {x: 4.8, y: 1, h: 0}
    algorithms: [{use: astar, id: once, label: "A*"}]
    cues:
      - {at: 0, say: "No h is too high. But from A to C it falls by 3, along an edge that costs 1.", highlight: [A -> C]}
      - {at: 3, say: "So C is expanded too early, by the dearer way through B.", highlight: [C]}
      - {at: end, say: "The cheaper way to C came too late, and A* pays {cost}."}

  - title: Reopening
    subtitle: A node that is reached more cheaply joins the frontier again
    graph: *trap
    algorithms: [{use: astar, id: reopening, label: "A* with reopening", reopen: true}]
    cues:
      - {at: 4, say: "This time C is opened again, so it can pass its lower g on to G.", highlight: [C]}
      - {at: end, say: "One more step gives the cheapest path, which costs {cost}."}
