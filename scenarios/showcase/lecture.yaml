# A whole lesson: the video with its chapters and subtitles, a handout, a worksheet and its key.
title: From BFS to A*
seed: 42
grid:
  map: |
    ........#..
    ........#..
    ....mmm....
    ..S.mmm.G..
    ....mmm....
    ...#mmm.#..
    ...#.mm.#..
look:
  footer: "Search, lecture 1"

scenes:
  - title: From BFS to A*
    show: card
    subtitle: Four searches, one loop
    text: Every search keeps a frontier of cells to look at. They differ only in which one they take next.

  - title: Breadth-first search
    subtitle: Take the cell that has waited longest
    algorithms: [bfs]
    look: {layout: explain}
    cues:
      - at: 0
        say: We want a way from the start to the goal. Entering a cell costs 1, or 5 in the mud.
        highlight: [[2, 3], [8, 3]]
      - {at: 4, quiz: next, speed: 6}
      - at: end
        say: "BFS finds the fewest moves: {moves}. But it ignores costs, wades through the mud and pays {cost}."

  - title: Dijkstra's algorithm
    subtitle: Take the lowest g, the cost of the best way known from the start
    algorithms: [dijkstra]
    look: {layout: explain}
    steps: 4..end
    cues:
      - {at: 5, say: "The frontier is now sorted by g, so costly cells sink to the bottom and wait.", highlight: [[4, 3]], speed: 6}
      - at: end
        say: "Going round costs only {cost}. But the search spread in every direction, and took {expanded} steps."

  - title: A cheaper way
    subtitle: With diagonal moves, the first way to a cell need not be the best
    grid:
      diagonal: no-cut
      map: |
        S2....
        .5.#..
        ..2#.G
        ......
    algorithms: [dijkstra]
    look: {layout: explain}
    steps: 1..2
    cues:
      - {at: 1, say: "A diagonal costs √2 times the cell entered. Keep an eye on this one.", highlight: [[1, 1]]}
      - when: improvement
        say: "This is relaxation: the cell takes the lower g, and its arrow turns to the new parent."
        highlight: [[1, 1]]

  - title: Aim at the goal
    show: card
    text: |
      g is the cost from the start, which we know.
      h is a guess at the cost to the goal: columns plus rows to go.
      Greedy search takes the lowest h. A* takes the lowest f = g + h.

  - title: A* search
    subtitle: Take the lowest f = g + h, the estimated cost of the whole path
    algorithms: [astar]
    look: {layout: explain}
    cues:
      - {when: tie, say: "{tied} cells share the lowest f. We prefer the lower h, and then whichever joined first."}
      - {at: 3, speed: 1}
      - {at: 7, quiz: next, speed: 3}
      - at: end
        say: "The cheapest path again, at cost {cost}, after only {expanded} steps."

  - title: What the guess saves
    subtitle: The same map, with and without h
    algorithms: [dijkstra, astar]
    look: {color_by: g}
    video: {speed: 6}
    cues:
      - {at: end, say: "Both pay {astar.cost}. Dijkstra expands {dijkstra.expanded} cells, and A* only {astar.expanded}."}

  - title: The race
    grid: {generator: city, size: 20}
    algorithms: [bfs, dijkstra, greedy, astar]
    cues:
      - {at: 0, quiz: {ask: "Which search will finish first?", choices: [BFS, Dijkstra, Greedy, "A*"], answer: Greedy}}
      - {when: found, of: greedy, say: "Greedy is done after {expanded} steps, but its path costs {cost}."}
      - when: found
        of: astar
        say: "A* pays {cost}, in {expanded} steps to Dijkstra's {dijkstra.steps}. Most cells here cost more than h expects, so it saves little."

  - title: What to remember
    show: card
    text: |
      BFS takes the oldest cell, and finds the fewest moves.
      Dijkstra takes the lowest g, and finds the cheapest path.
      Greedy takes the lowest h: quick, but with no promise.
      A* takes the lowest g + h: cheapest, if h never overestimates.

outputs:
  - lecture.mp4
  - lecture.srt
  - lecture.vtt
  - lecture-chapters.txt
  - {file: lecture-handout.pdf, show: handout, scene: A* search}
  - {file: lecture-worksheet.pdf, show: worksheet, scene: A* search, look: {theme: print}}
  - {file: lecture-key.pdf, show: key, scene: A* search, look: {theme: print}}
