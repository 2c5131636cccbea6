# One search, drawn in several ways.
grid: {generator: city, size: 24}
algorithms: [bfs, greedy, astar]
outputs:
  - {file: by-f.png, look: {color_by: f}}
  - {file: tree.png, look: {view: tree}}
  - {file: heat.png, look: {view: lineup-heat}}
  - {file: paths.png, look: {view: paths}}
