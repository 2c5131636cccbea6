# A map that you draw yourself.
title: Through the swamp, or round it?

grid:
  # A wall is #, floor is . (cost 1), and 1 to 9 are costs. m is mud (5), w water (10), $ a coin.
  # Keep the |, or YAML takes each row that starts with # for a comment.
  map: |
    ###############
    #.............#
    #..ssmmmmmss..#
    #..smmwwwmms..#
    #S.smwwwwwms.G#
    #..smmwwwmms..#
    #..#########..#
    #.............#
    ###############
  legend:                 # symbols of your own
    s: {cost: 2, name: sand}
  # In place of map, `file: arena.map` reads a Moving AI, text, Pacman, PNG or ROS map.

algorithms: [bfs, dijkstra, greedy, astar]
