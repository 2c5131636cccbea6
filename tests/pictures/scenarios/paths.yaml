grid: {generator: caves, size: 24, diagonal: no-cut}
algorithms: [bfs, jps, theta]
look: {view: paths}
outputs: [{file: paths.png, size: 960x540}]
