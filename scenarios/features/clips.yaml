# A clip for each scene, and one of a few steps, for slides.
grid: {generator: city, size: 12}
scenes:
  - {title: BFS, algorithms: [bfs]}
  - {title: A*, algorithms: [astar]}
outputs:
  - "slide-{scene}.mp4"
  - {file: detail.gif, scene: A*, steps: 10..20}
