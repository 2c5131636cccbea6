"""Wrong: the heuristic takes a cell as (row, column)."""

import heapq

from starter import Node, finish, goal, h, moves, say, start


def guess(cell: Node) -> float:
    row, column = cell
    return h((column, row))


heap = [(guess(start), 0.0, [start])]
closed = set()
while heap:
    _, g, path = heapq.heappop(heap)
    if path[-1] not in closed:
        closed.add(path[-1])
        say("expand", path[-1])
        if path[-1] == goal:
            break
        for n, c in moves(path[-1]):
            heapq.heappush(heap, (g + c + guess(n), g + c, path + [n]))
finish(path)
