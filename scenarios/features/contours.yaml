# Rings of equal priority. Each panel has the whole gradient and the whole time.
title: Rings of equal priority
grid: {generator: terrain, size: 24}
algorithms: [dijkstra, astar]
look: {contours: true, scale: own}
video: {clock: own, duration: 6s}
