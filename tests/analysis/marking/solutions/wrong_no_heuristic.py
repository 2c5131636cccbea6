"""Wrong: it works out f, but orders its heap by g."""

import heapq

from starter import finish, goal, h, moves, say, start

heap = [(0.0, h(start), [start])]
closed = set()
while heap:
    g, _, path = heapq.heappop(heap)
    if path[-1] not in closed:
        closed.add(path[-1])
        say("expand", path[-1], g=g, h=h(path[-1]))
        if path[-1] == goal:
            break
        for n, c in moves(path[-1]):
            heapq.heappush(heap, (g + c, g + c + h(n), path + [n]))
finish(path)
