"""Right: A* with a closed set, which prints its pushes and figures."""

import heapq

from starter import Parents, finish, goal, h, moves, path_to, say, start

parents: Parents = {start: None}
g = {start: 0.0}
heap = [(h(start), start)]
closed = set()
while heap:
    node = heapq.heappop(heap)[1]
    if node in closed:
        continue
    closed.add(node)
    say("expand", node, g=g[node], h=h(node))
    if node == goal:
        break
    for child, step in moves(node):
        if child not in g or g[node] + step < g[child] - 1e-9:
            g[child] = g[node] + step
            parents[child] = node
            heapq.heappush(heap, (g[child] + h(child), child))
            say("push", child, g=g[child], h=h(child))
finish(path_to(goal, parents))
