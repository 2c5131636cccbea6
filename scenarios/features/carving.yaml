# Generators carve side by side, and nothing is searched.
title: Four ways to carve a maze
grid: {generator: [backtracker, prim, kruskal, division], size: 21}
look: {carving: only, walls: thin}
