# One race in each of the themes besides dark.
grid: {generator: city, size: 14}
algorithms: [bfs, astar]
outputs:
  - {file: light.png, at: 70, look: {theme: light}}
  - {file: parchment.png, at: 70, look: {theme: parchment}}
  - {file: colorblind.png, at: 70, look: {theme: colorblind}}
  - {file: print.png, at: 70, look: {theme: print}}
