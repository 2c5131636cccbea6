# The search tree beside a grid. A small graph has it by default.
grid: {generator: city, size: 5}
algorithms: [astar]
look: {layout: explain, search_tree: true}
