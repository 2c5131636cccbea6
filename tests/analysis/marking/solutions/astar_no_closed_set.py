"""Right: A* that expands its stale heap entries again."""

import heapq
import math

from starter import Parents, finish, goal, h, moves, path_to, say, start

came_from: Parents = {start: None}
so_far = {start: 0.0}
frontier = [(0.0, start)]
while frontier:
    _, current = heapq.heappop(frontier)
    say("expand", current)
    if current == goal:
        break
    for after, price in moves(current):
        new = so_far[current] + price
        if new < so_far.get(after, math.inf):
            so_far[after], came_from[after] = new, current
            heapq.heappush(frontier, (new + h(after), after))
finish(path_to(goal, came_from))
