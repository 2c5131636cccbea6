"""A* on a four-way grid, printing a trace: python3 my_search.py world.json > mine.jsonl"""

import heapq
import json
import sys

Cell = tuple[int, int]


def search(costs: list[list[float]], start: Cell, goal: Cell) -> list[Cell]:
    frontier: list[tuple[float, float, list[Cell]]] = [(0, 0, [start])]
    expanded: set[Cell] = set()
    while frontier:
        _, g, path = heapq.heappop(frontier)
        x, y = cell = path[-1]
        if cell in expanded:
            continue
        expanded.add(cell)
        print(json.dumps({"expand": cell, "g": g}))
        if cell == goal:
            return path
        for x2, y2 in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if 0 <= y2 < len(costs) and 0 <= x2 < len(costs[0]) and costs[y2][x2] > 0:
                g2 = g + costs[y2][x2]
                h = abs(goal[0] - x2) + abs(goal[1] - y2)
                heapq.heappush(frontier, (g2 + h, g2, path + [(x2, y2)]))
                print(json.dumps({"push": (x2, y2), "g": g2, "h": h}))
    return []


def main(file: str) -> None:
    with open(file, encoding="utf-8") as text:
        world = json.load(text)
    (start_x, start_y), (goal_x, goal_y) = world["start"], world["goal"]
    print(json.dumps({"grid": world}))
    print(json.dumps({"run": "My search"}))
    print(json.dumps({"path": search(world["costs"], (start_x, start_y), (goal_x, goal_y))}))


if __name__ == "__main__":
    main(sys.argv[1])
