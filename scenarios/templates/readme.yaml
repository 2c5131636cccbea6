# A dark and a light GIF for a README, with the HTML that picks between them.
title: Dijkstra and A*
seed: 42
grid: {generator: caves, size: 40x30}
algorithms: [dijkstra, astar]

video:
  preset: readme          # 960x540 at 25 fps
  duration: 8s
  max_size: 2MB           # a promise: effects give way first, then frame rate, then pixels

outputs:
  - {file: "{name}-dark.gif", look: {theme: dark}}
  - {file: "{name}-light.gif", look: {theme: light}}
  - "{name}.html"         # a <picture> element to paste
