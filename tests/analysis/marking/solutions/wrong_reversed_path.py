"""Wrong: it follows the parents from the goal, and forgets to turn the path round."""

from starter import Parents, finish, goal, h, moves, say, start

best = {start: 0.0}
parents: Parents = {start: None}
todo = {start}
while todo:
    node = min(sorted(todo), key=lambda n: best[n] + h(n))
    todo.remove(node)
    say("expand", node)
    if node == goal:
        break
    for child, step in moves(node):
        if child not in best or best[node] + step < best[child] - 1e-9:
            best[child], parents[child] = best[node] + step, node
            todo.add(child)
path = [goal]
while path[-1] != start:
    path.append(parents[path[-1]])
finish(path)
