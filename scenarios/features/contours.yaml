# Rings of equal priority. Each panel has the whole gradient and the whole time.
title: Rings of equal priority
grid: {generator: empty, size: 24}
algorithms: [dijkstra, astar]
look: {contours: true, cell_names: letters, scale: own}
video: {clock: own, duration: 6s}
