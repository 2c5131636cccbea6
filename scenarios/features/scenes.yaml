# A card, two worlds and a dashboard, each a chapter.
grid: {generator: city}
algorithms: [dijkstra, astar]
scenes:
  - {title: Two worlds, show: card, text: "Does the map matter?"}
  - {title: A city}
  - {title: A maze, grid: {generator: prim, size: 21}}
  - {title: The city in numbers, show: dashboard}
