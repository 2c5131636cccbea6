"""Wrong: BFS that pops from the end of its list."""

from starter import finish, goal, moves, say, start

queue = [[start]]
seen = {start}
while queue:
    path = queue.pop()
    say("expand", path[-1])
    if path[-1] == goal:
        break
    fresh = [n for n, _ in moves(path[-1]) if n not in seen]
    seen.update(fresh)
    queue += [path + [n] for n in fresh]
finish(path)
