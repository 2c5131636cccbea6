"""Right: greedy search that stops as soon as it sees the goal."""

import heapq

from starter import Parents, finish, goal, h, moves, path_to, say, start

parents: Parents = {start: None}
heap = [(h(start), start)]
while goal not in parents:
    node = heapq.heappop(heap)[1]
    say("expand", node, h=h(node))
    for child, _ in moves(node):
        if child not in parents:
            parents[child] = node
            heapq.heappush(heap, (h(child), child))
finish(path_to(goal, parents))
