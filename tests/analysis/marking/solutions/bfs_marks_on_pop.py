"""Right: BFS that marks a node when it is popped, and so queues some twice."""

from starter import finish, goal, moves, say, start

paths = [[start]]
visited = set()
while paths:
    path = paths.pop(0)
    say("expand", path[-1])
    if path[-1] == goal:
        break
    if path[-1] not in visited:
        visited.add(path[-1])
        paths += [path + [n] for n, _ in moves(path[-1]) if n not in visited]
finish(path)
