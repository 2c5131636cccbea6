# A lesson in scenes, with cues, quizzes, subtitles and a worksheet.
# Try one scene quickly: pathreel render FILE --scene 2 --set video.quality=draft -o try.mp4
title: Why A* beats Dijkstra
seed: 42
grid: {generator: city, size: 12}
algorithms: [dijkstra, astar]

scenes:                   # each starts from the keys above, and is a chapter
  - title: Cheapest routes
    show: card
    text: Which cells must we look at to be sure of the cheapest route?

  - title: One step at a time
    algorithms: [astar]
    look: {layout: explain}
    steps: 0..8
    cues:                 # {figures} come from the search, so another seed cannot make them wrong
      - {at: 3, say: "The frontier holds {astar.frontier} cells. The lowest g + h goes next."}
      - {at: 6, quiz: next}

  - title: The race
    video: {duration: 25s}
    cues:
      - {when: found, of: astar, say: "A* is done after {astar.expanded} steps."}
      - at: end
        quiz: {ask: "Whose path is cheaper?", choices: [Dijkstra, "A*", Neither], answer: Neither}

  - {title: The numbers, show: dashboard}

outputs:
  - "{name}.mp4"
  - "{name}.srt"
  - "{name}-chapters.txt"
  - {file: "{name}-worksheet.pdf", show: worksheet, scene: 2}
  - {file: "{name}-key.pdf", show: key, scene: 2}
