#!/usr/bin/env python3
"""Times `pathreel study` against the same searches in plain Python, in one run.

Both make the same 20 x 20 cities and search each with BFS, DFS, Dijkstra and A*. Their mean
expansions and costs must agree. Exits with 1 if they do not, or if a target is missed.
"""

import argparse
import heapq
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, Optional

SIDE = 20
START = (1, 1)
GOAL = (SIDE - 2, SIDE - 2)
SEEDS = 1000
SCENARIO = f"grid: {{generator: city, size: {SIDE}, ensure_path: false}}\n"
MOST_SECONDS = 0.25
LEAST_SPEEDUP = 20
MOST_MEGABYTES = 200

Cell = tuple[int, int]
City = dict[Cell, int]  # The cost of each open cell.
Result = tuple[int, Optional[int]]  # Expansions, and the cost of the path.


def make_city(seed: int) -> City:
    draws = random.Random(seed)
    city = {}
    for y in range(SIDE):
        for x in range(SIDE):
            wall = draws.random() < 0.2
            cost = draws.randint(1, 5)
            if not wall or (x, y) in (START, GOAL):
                city[x, y] = cost
    return city


def neighbours(city: City, cell: Cell) -> Iterator[Cell]:
    x, y = cell
    for other in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
        if other in city:
            yield other


def blind_search(city: City, last_in_first_out: bool) -> Result:
    frontier = deque([START])
    costs = {START: 0}
    expanded = 0
    while frontier:
        cell = frontier.pop() if last_in_first_out else frontier.popleft()
        expanded += 1
        if cell == GOAL:
            return expanded, costs[cell]
        for other in neighbours(city, cell):
            if other not in costs:
                costs[other] = costs[cell] + city[other]
                frontier.append(other)
    return expanded, None


def best_first(city: City, informed: bool) -> Result:
    heap = [(0, 0, 0, START)]
    costs = {START: 0}
    closed: set[Cell] = set()
    arrivals = 0
    while heap:
        cell = heapq.heappop(heap)[3]
        if cell in closed:
            continue
        closed.add(cell)
        if cell == GOAL:
            return len(closed), costs[cell]
        for other in neighbours(city, cell):
            cost = costs[cell] + city[other]
            if cost < costs.get(other, math.inf):
                costs[other] = cost
                arrivals += 1
                h = abs(GOAL[0] - other[0]) + abs(GOAL[1] - other[1]) if informed else 0
                heapq.heappush(heap, (cost + h, h, arrivals, other))
    return len(closed), None


SEARCHES: dict[str, Callable[[City], Result]] = {
    "bfs": lambda city: blind_search(city, False),
    "dfs": lambda city: blind_search(city, True),
    "dijkstra": lambda city: best_first(city, False),
    "astar": lambda city: best_first(city, True),
}


@dataclass
class Study:
    seconds: float
    cpu_seconds: float
    means: dict[str, tuple[float, float]]  # Expansions and cost, by entry.
    megabytes: float = 0


def python_study() -> Study:
    began, cpu_began = time.perf_counter(), time.process_time()
    results: dict[str, list[Result]] = {name: [] for name in SEARCHES}
    for seed in range(1, SEEDS + 1):
        city = make_city(seed)
        for name, search in SEARCHES.items():
            results[name].append(search(city))
    means = {}
    for name, rows in results.items():
        costs = [cost for _, cost in rows if cost is not None]
        means[name] = (sum(expanded for expanded, _ in rows) / SEEDS, sum(costs) / len(costs))
    return Study(time.perf_counter() - began, time.process_time() - cpu_began, means)


def pathreel_study(program: Path, scenario: Path, seeds: int) -> Study:
    """The whole process is timed, from its start to its exit."""
    command = [str(program), "study", str(scenario), "--seeds", f"1..{seeds}", "--json"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - began
    if process.returncode != 0:
        sys.exit(f"{' '.join(command)} failed")
    means = {
        entry["id"]: (entry["expanded"]["mean"], entry["cost"]["mean"])
        for entry in json.loads(output)["entries"]
    }
    return Study(seconds, usage.ru_utime + usage.ru_stime, means, usage.ru_maxrss * 1024 / 1e6)


def agree(a: Study, b: Study) -> bool:
    return a.means.keys() == b.means.keys() and all(
        math.isclose(x, y, abs_tol=1e-6)
        for name, means in a.means.items()
        for x, y in zip(means, b.means[name])
    )


def report(name: str, figure: str, target: str, met: bool) -> bool:
    print(f"{name:<26}{figure:<28}{target:<20}{'ok' if met else 'MISSED'}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of pathreel")
    parser.add_argument("--million", action="store_true", help="also measure a million seeds")
    arguments = parser.parse_args()
    program = arguments.program.resolve()

    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder) / "city.yaml"
        scenario.write_text(SCENARIO)
        ours = min((pathreel_study(program, scenario, SEEDS) for _ in range(5)),
                   key=lambda study: study.seconds)
        python = min((python_study() for _ in range(2)), key=lambda study: study.seconds)
        speedup = python.seconds / ours.seconds
        print(f"{'plain Python':<26}{python.seconds:.3f} s ({python.cpu_seconds:.3f} s of CPU)")
        met = [
            report(f"{SEEDS:,} seeds", f"{ours.seconds:.3f} s ({ours.cpu_seconds:.3f} s of CPU)",
                   f"at most {MOST_SECONDS} s", ours.seconds <= MOST_SECONDS),
            report("against Python", f"{speedup:.1f} times as fast",
                   f"at least {LEAST_SPEEDUP}", speedup >= LEAST_SPEEDUP),
            report("mean expansions and cost", "", "equal to Python's", agree(ours, python)),
        ]
        if arguments.million:
            many = pathreel_study(program, scenario, 1_000_000)
            met.append(report("a million seeds", f"{many.megabytes:.0f} MB, {many.seconds:.0f} s",
                              f"under {MOST_MEGABYTES} MB", many.megabytes < MOST_MEGABYTES))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
