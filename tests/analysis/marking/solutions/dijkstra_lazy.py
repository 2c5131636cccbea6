"""Right: Dijkstra that drops a stale entry by its cost."""

import heapq

from starter import Parents, finish, goal, moves, path_to, say, start

best = {start: 0.0}
parents: Parents = {start: None}
heap = [(0.0, start)]
while heap:
    d, node = heapq.heappop(heap)
    if d > best[node]:
        continue
    say("expand", node)
    if node == goal:
        break
    for child, step in moves(node):
        if child not in best or d + step < best[child]:
            best[child], parents[child] = d + step, node
            heapq.heappush(heap, (d + step, child))
finish(path_to(goal, parents))
