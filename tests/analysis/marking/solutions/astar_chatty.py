"""Right: A* on a plain list, with debug prints, which tests before it prints."""

from starter import finish, goal, h, moves, say, start

print("searching from", start)
waiting = {start: (0.0, [start])}
done = []
while True:
    best = min(waiting, key=lambda n: waiting[n][0] + h(n))
    spent, way = waiting.pop(best)
    if best == goal:
        break
    say("expand", best)
    print({"open": len(waiting)})
    done.append(best)
    for n, c in moves(best):
        if n not in done and (n not in waiting or spent + c < waiting[n][0]):
            waiting[n] = (spent + c, way + [n])
finish(way)
