# A still without its background, trimmed to what it shows, to lay on a slide.
grid: {generator: city, size: 12}
algorithms: [dijkstra, astar]
look: {theme: light, hide: [title, subtitle, step, legend, chart, comparison], transparent: true}
video: {size: 960x540, duration: 5s}
outputs:
  - {file: transparent.png, look: {crop: true}}
  - transparent.webp
