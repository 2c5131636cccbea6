"""Right: A* that keeps whole paths in its heap, newest first among ties."""

import heapq
import itertools

from starter import finish, goal, h, moves, say, start

order = itertools.count(0, -1)
heap = [(h(start), next(order), 0.0, [start])]
seen = set()
while heap:
    _, _, g, path = heapq.heappop(heap)
    if path[-1] not in seen:
        seen.add(path[-1])
        say("expand", path[-1], g=g)
        if path[-1] == goal:
            finish(path)
            break
        for n, c in moves(path[-1]):
            heapq.heappush(heap, (g + c + h(n), next(order), g + c, path + [n]))
