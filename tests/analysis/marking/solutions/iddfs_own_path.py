"""Right: iterative deepening that skips only the nodes on its path."""

import itertools

from starter import Node, finish, goal, moves, say, start


def limited(path: list[Node], depth: int) -> list[Node]:
    say("expand", path[-1])
    if path[-1] == goal:
        return path
    for child, _ in moves(path[-1]) if depth > 0 else []:
        if child not in path and (found := limited(path + [child], depth - 1)):
            return found
    return []


finish(next(filter(None, (limited([start], depth) for depth in itertools.count()))))
