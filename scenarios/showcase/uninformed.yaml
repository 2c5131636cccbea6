# A lesson on searches that know nothing of where the goal lies.
title: Uninformed search
graph:
  edges:
    - S -- A: 2
    - S -- B: 1
    - A -- B: 4
    - A -- C: 2
    - B -- D: 3
    - C -- E: 1
    - D -- G: 9
    - E -- G: 2
  nodes: {S: [0, 1], A: [1.6, 2], B: [1.6, 0], C: [2.9, 2], D: [3.5, 0], E: [4.2, 2], G: [5.2, 1]}
algorithms: [bfs]
look:
  layout: explain
  footer: "Search, lecture 1"

scenes:
  - title: Uninformed search
    show: card
    text: These searches see only the edges in front of them. They differ in which node they take next, and in what they remember.

  - title: Tree search
    subtitle: Breadth first, with no memory of where it has been
    algorithms: [{use: bfs, id: tree, prune: none}]
    cues:
      - {at: 0, say: "We want a way from S to G. Every edge runs both ways.", highlight: [S, G]}
      - {at: 2, say: "A leads back to S, so the search tree now holds S twice.", highlight: [S], speed: 3}
      - {at: end, say: "It expanded {expanded} nodes, on a graph that has seven."}

  - title: Graph search
    subtitle: Breadth first, and each node joins only once
    algorithms: [bfs]
    cues:
      - {at: 2, say: "S and B have been reached before, so only C joins the queue.", highlight: [C]}
      - {at: 3, quiz: next}
      - {at: end, say: "The same path of {moves} moves, after only {expanded} steps."}

  - title: A depth limit
    subtitle: Depth first, but no deeper than two moves
    algorithms: [{use: dfs, id: limited, prune: cycles, limit: 2}]
    cues:
      - {at: 3, say: "The limit stops the dive, and the search backs up to try another branch."}
      - {at: end, say: "There is a path, but G is three moves away: one beyond the limit.", highlight: [G]}

  - title: Iterative deepening
    subtitle: Raise the limit by one, and start again
    algorithms: [iddfs]
    cues:
      - {when: iteration, nth: 3, say: "Each round repeats the last one, and goes one move deeper.", speed: 2}
      - {at: end, say: "Like breadth-first search, it finds the fewest moves: {moves}."}

  - title: The memory it saves
    subtitle: A tree with two children to a node, four levels deep
    graph: {generator: tree, branching: 2, depth: 4}
    seed: 2
    algorithms: [bfs, iddfs]
    look: {layout: race}
    video: {duration: 15s}
    cues:
      - at: end
        say: "Breadth-first search has to remember {bfs.peak_memory} nodes, and iterative deepening never more than {iddfs.peak_memory}."

  - title: Uniform-cost search
    subtitle: Take the lowest g, the cost of the best way known from the start
    algorithms: [ucs]
    cues:
      - {at: 0, say: "The path with the fewest moves takes the dearest edge. Now costs count.", highlight: [D -- G]}
      - {at: 3, quiz: next}
      - {when: improvement, say: "Had we stopped on first seeing G, we would have missed this cheaper way. So we test the goal only when we expand it.", highlight: [E -- G]}
      - {at: end, say: "One move more than breadth-first search took, at about half the cost."}
