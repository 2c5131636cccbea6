# Less on the frame, in larger type; and the same race as a clip for a phone.
title: Who finds the way?
grid: {generator: city, size: 12}
algorithms: [bfs, astar]
outputs:
  - {file: plain.png, look: {hide: [subtitle, legend, chart], text_scale: 1.5}}
  - {file: phone.png, preset: shorts}
