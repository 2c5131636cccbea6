# One web page that steps through the search, and waits at the quiz.
graph: {generator: planar, size: 7}
algorithms: [astar]
look: {layout: explain}
cues: [{at: 1, quiz: next}]
outputs: [{file: player.html, show: player}]
