"""Wrong: every move costs 1."""

from starter import Parents, finish, goal, h, moves, path_to, say, start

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
        if child not in best or best[node] + 1 < best[child] - 1e-9:
            best[child], parents[child] = best[node] + 1, node
            todo.add(child)
finish(path_to(goal, parents))
