# Mud, water and coins, with a dashboard of who did best.
title: What is a coin worth?
seed: 3
grid: {generator: terrain, size: 31x21}

algorithms:               # greed makes a coin's cell seem cheaper; the reported cost stays true
  - {use: astar, greed: 0}
  - {use: astar, greed: 50}
  - {use: astar, greed: 100}

scenes:
  - {video: {duration: 15s}}
  - {title: The numbers, show: dashboard}
