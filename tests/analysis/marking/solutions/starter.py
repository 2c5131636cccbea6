"""Starter code for the solutions beside it: a grid, a graph or a puzzle, and its trace."""

import json
import math
import sys
from typing import Any

Node = Any
Parents = dict[Node, Node]

with open(sys.argv[1], encoding="utf-8") as source:
    world = json.load(source)
is_grid, is_graph = "costs" in world, "neighbours" in world


def as_node(given: Any) -> Node:
    return given if is_graph else tuple(given if is_grid else sum(given, []))


start, goal = as_node(world["start"]), as_node(world["goal"])


def cost(x: int, y: int) -> float:
    inside = 0 <= x < world["width"] and 0 <= y < world["height"]
    return float(world["costs"][y][x]) if inside else 0


def slides(board: Node) -> list[Node]:
    blank, width, boards = board.index(0), world["width"], []
    for square in range(len(board)):
        if abs(square % width - blank % width) + abs(square // width - blank // width) == 1:
            tiles = list(board)
            tiles[blank], tiles[square] = tiles[square], 0
            boards.append(tuple(tiles))
    return boards


def moves(node: Node) -> list[tuple[Node, float]]:
    if is_graph:
        return list(world["neighbours"][node].items())
    if not is_grid:
        return [(board, 1) for board in slides(node)]
    x, y = node
    steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    steps += [(1, 1), (-1, 1), (1, -1), (-1, -1)] if "diagonal" in world else []
    return [((x + dx, y + dy), cost(x + dx, y + dy) * math.hypot(dx, dy)) for dx, dy in steps
            if cost(x + dx, y + dy) and cost(x + dx, y) and cost(x, y + dy)]


def h(node: Node) -> float:
    if is_graph:
        return float(world["heuristic"][node])
    if is_grid:
        near, far = sorted([abs(node[0] - goal[0]), abs(node[1] - goal[1])])
        return float(far + near * (math.sqrt(2) - 1 if "diagonal" in world else 1))
    width = world["width"]
    return float(sum(abs(at % width - goal.index(tile) % width)
                     + abs(at // width - goal.index(tile) // width)
                     for at, tile in enumerate(node) if tile))


def say(kind: str, node: Node, **figures: float) -> None:
    print(json.dumps({kind: node, **figures}))


def path_to(node: Node, parents: Parents) -> list[Node]:
    return [] if node is None else path_to(parents[node], parents) + [node]


def finish(path: list[Node]) -> None:
    if not is_grid and not is_graph:
        path = [after[before.index(0)] for before, after in zip(path, path[1:])]
    print(json.dumps({"path": path}))
