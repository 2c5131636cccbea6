"""Right: DFS as a recursive function."""

from starter import Node, finish, goal, moves, say, start


def visit(path: list[Node], seen: set[Node]) -> list[Node]:
    seen.add(path[-1])
    say("expand", path[-1])
    if path[-1] == goal:
        return path
    for child, _ in moves(path[-1]):
        if child not in seen:
            say("push", child)
            if found := visit(path + [child], seen):
                return found
    return []


finish(visit([start], set()))
