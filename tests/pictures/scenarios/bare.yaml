grid: {generator: backtracker, size: 15}
algorithms: [dfs, bfs]
look: {layout: bare, walls: thin, view: tree}
outputs: [{file: bare.png, size: 480x270}]
