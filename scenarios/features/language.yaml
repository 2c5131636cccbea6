# All of pathreel's own words in Spanish.
title: Búsqueda A*
language: es
graph: {generator: planar, size: 7}
algorithms: [astar]
look: {layout: explain}
