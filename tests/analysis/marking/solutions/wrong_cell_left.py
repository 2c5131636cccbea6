"""Wrong: a move pays for the cell that it leaves."""

import math

from starter import Parents, cost, finish, goal, h, moves, path_to, say, start

best = {start: 0.0}
parents: Parents = {start: None}
todo = {start}
while todo:
    node = min(sorted(todo), key=lambda n: best[n] + h(n))
    todo.remove(node)
    say("expand", node)
    if node == goal:
        break
    for child, _ in moves(node):
        step = cost(*node) * math.dist(node, child)
        if child not in best or best[node] + step < best[child] - 1e-9:
            best[child], parents[child] = best[node] + step, node
            todo.add(child)
finish(path_to(goal, parents))
