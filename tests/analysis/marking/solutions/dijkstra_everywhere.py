"""Right: Dijkstra without a goal test."""

from starter import Parents, finish, goal, moves, path_to, say, start

dist = {start: 0.0}
previous: Parents = {start: None}
unsettled = {start}
while unsettled:
    u = min(sorted(unsettled), key=lambda v: dist[v])
    unsettled.remove(u)
    say("expand", u, g=dist[u])
    for v, w in moves(u):
        if v not in dist or dist[u] + w < dist[v]:
            dist[v], previous[v] = dist[u] + w, u
            unsettled.add(v)
finish(path_to(goal, previous))
