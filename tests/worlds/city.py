"""Prints the costs of Python's city for each seed, a line for each, with 0 for a wall."""

import random
import sys


def city(width: int, height: int, obstacles: float, seed: int) -> list[int]:
    draws = random.Random(seed)
    ends = {(1, 1), (width - 2, height - 2)}
    costs = []
    for y in range(height):
        for x in range(width):
            wall = draws.random() < obstacles
            cost = draws.randint(1, 5)
            costs.append(0 if wall and (x, y) not in ends else cost)
    return costs


if __name__ == "__main__":
    for word in sys.argv[4:]:
        cells = city(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]), int(word))
        print("".join(map(str, cells)))
