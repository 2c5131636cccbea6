# Several goals, visited in the best order.
grid:
  generator: city
  size: 16
  goals: [[-2, 1], [1, -2], [8, 8], [-2, -2]]
  goal_order: best
algorithms: [astar]
