grid: {generator: city, size: 7}
algorithms: [astar]
scenes: [{title: Informed search, show: card, text: "A* expands {astar.expanded} cells."}]
outputs: [{file: card.png, size: 640x360}]
