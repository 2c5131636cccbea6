"""Wrong: a limit of five steps was left in from debugging."""

from starter import Parents, finish, goal, h, moves, path_to, say, start

best = {start: 0.0}
parents: Parents = {start: None}
todo = {start}
for _ in range(5):
    node = min(sorted(todo), key=lambda n: best[n] + h(n))
    todo.remove(node)
    say("expand", node)
    if node == goal:
        break
    for child, step in moves(node):
        if child not in best or best[node] + step < best[child] - 1e-9:
            best[child], parents[child] = best[node] + step, node
            todo.add(child)
if goal in parents:
    finish(path_to(goal, parents))
