"""Right: BFS that stops as soon as it sees the goal."""

from collections import deque

from starter import Parents, finish, goal, moves, path_to, say, start

parents: Parents = {start: None}
queue = deque([start])
while goal not in parents:
    node = queue.popleft()
    say("expand", node)
    for child, _ in moves(node):
        if child not in parents:
            parents[child] = node
            queue.append(child)
finish(path_to(goal, parents))
