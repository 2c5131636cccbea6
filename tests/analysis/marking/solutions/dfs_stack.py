"""Right: DFS on a stack, which marks a node when it is pushed."""

from starter import Parents, finish, goal, moves, path_to, say, start

parents: Parents = {start: None}
stack = [start]
while stack:
    node = stack.pop()
    say("expand", node)
    if node == goal:
        break
    for child, _ in moves(node):
        if child not in parents:
            parents[child] = node
            stack.append(child)
finish(path_to(goal, parents))
