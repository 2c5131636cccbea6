# The greedier the search, the cheaper a coin's cell seems, and the further it strays for one.
title: Greed 0, 50 and 100
subtitle: Three prices for a coin, three roads
grid:
  legend:
    M: {cost: 5, name: mud, coin: true}
    W: {cost: 10, name: water, coin: true}
  map: |
    ###################
    #.....#######.....#
    #.###.#######.###.#
    #.###.........###.#
    #.###############.#
    #.###############.#
    #S..MMM..m..MMM..G#
    #W###############W#
    #W###############W#
    #WWW###########WWW#
    ###WWWWWWWWWWWWW###
    ###################
algorithms:
  - {use: astar, id: greed-0, label: Greed 0}
  - {use: astar, id: greed-50, label: Greed 50, greed: 50}
  - {use: astar, id: greed-100, label: Greed 100, greed: 100}
video: {duration: 16s}
