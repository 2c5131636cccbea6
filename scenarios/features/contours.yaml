# Rings of equal priority. Each panel has the whole gradient and the whole time.
title: Rings of equal priority
grid: {generator: city, obstacles: 0, size: 26, start: [8, 13], goal: [20, 13]}
algorithms: [dijkstra, {use: astar, weight: 1.5}]
look: {contours: true, cell_names: letters, scale: own}
video: {clock: own, duration: 6s}
