title: Drei Welten
language: de
seed: 7
graph: {example: romania}
algorithms: [{use: dfs, prune: cycles, limit: 3}, beam]
look: {hide: [chart, legend], scale: own}
video: {size: 480x270, fps: 2, quality: draft}
scenes:
  - {title: Rumänien, video: {duration: 1s}}
  - {title: Ein Graph, graph: {generator: planar, size: 8, goal: none}, algorithms: [bellman-ford], video: {duration: 1s}}
  - {title: Ein Gitter, grid: {generator: city, size: 6}, algorithms: [hill-climbing], video: {duration: 1s}}
