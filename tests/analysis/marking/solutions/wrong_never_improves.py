"""Wrong: A* that marks a node when it is pushed."""

import heapq

from starter import Parents, finish, goal, h, moves, path_to, say, start

parents: Parents = {start: None}
heap = [(h(start), 0.0, start)]
while heap:
    _, g, node = heapq.heappop(heap)
    say("expand", node, g=g)
    if node == goal:
        break
    for child, step in moves(node):
        if child not in parents:
            parents[child] = node
            heapq.heappush(heap, (g + step + h(child), g + step, child))
finish(path_to(goal, parents))
