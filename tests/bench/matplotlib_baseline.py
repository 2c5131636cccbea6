"""The reference race drawn with matplotlib's FuncAnimation, as a yardstick for speed.

Usage: matplotlib_baseline.py WORLD.json OUT.mp4|OUT.gif

It shows what pathreel's race shows: four panels with a gradient, the frontier, the current cell,
paths, counters, a frontier chart and a colour scale. Each panel is one image, which is the quick
way to use matplotlib.
"""

import heapq
import itertools
import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import animation, cm, colors

Cell = tuple[int, int]
SECONDS, SEARCH_SHARE = 20, 0.8
GRADIENT = colors.LinearSegmentedColormap.from_list("order", ["#2bd48f", "#3f7fe8", "#e564b0"])


@dataclass
class Run:
    label: str
    expanded: list[Cell] = field(default_factory=list)
    frontier_sizes: list[int] = field(default_factory=list)
    reached_at: dict[Cell, int] = field(default_factory=dict)
    path: list[Cell] = field(default_factory=list)


def search(label: str, costs: list[list[int]], start: Cell, goal: Cell) -> Run:
    run = Run(label, reached_at={start: 0})
    arrivals = itertools.count(1)
    heap = [(0, 0, start)]
    distance = {start: 0}
    parent: dict[Cell, Cell] = {}
    done: set[Cell] = set()
    while goal not in done:
        x, y = here = heapq.heappop(heap)[2]
        if here in done:
            continue
        done.add(here)
        run.expanded.append(here)
        for nx, ny in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
            if not (0 <= ny < len(costs) and 0 <= nx < len(costs[0]) and costs[ny][nx]):
                continue
            g = distance[here] + costs[ny][nx]
            if (nx, ny) in distance and (label.endswith("FS") or g >= distance[nx, ny]):
                continue
            distance[nx, ny], parent[nx, ny] = g, here
            run.reached_at.setdefault((nx, ny), len(run.expanded))
            arrival = next(arrivals)
            h = abs(goal[0] - nx) + abs(goal[1] - ny)
            priority = {"BFS": 0, "DFS": -arrival, "Dijkstra": g, "A*": g + h}[label]
            heapq.heappush(heap, (priority, arrival, (nx, ny)))
        run.frontier_sizes.append(len(distance) - len(done))
    run.path = [goal]
    while run.path[-1] != start:
        run.path.append(parent[run.path[-1]])
    return run


class Panel:
    def __init__(self, run: Run, costs: list[list[int]], last_step: int, axes: Any, chart: Any):
        self.run = run
        self.cost = sum(costs[y][x] for x, y in run.path[:-1])
        weights = np.array(costs)
        self.ground = np.where(weights > 0, 0.28 - 0.02 * weights, 0.03)[..., None].repeat(3, 2)
        self.expanded_at = np.full(weights.shape, np.inf)
        self.reached_at = np.full(weights.shape, np.inf)
        for step, (x, y) in enumerate(run.expanded, 1):
            self.expanded_at[y, x] = step
        for (x, y), step in run.reached_at.items():
            self.reached_at[y, x] = step
        self.tint = GRADIENT(np.minimum(self.expanded_at / last_step, 1))[..., :3]
        axes.set_axis_off()
        axes.set_title(run.label, loc="left", fontsize=22, fontweight="bold")
        self.image = axes.imshow(self.ground, interpolation="nearest")
        self.path = axes.plot([], [], color="#ffe14d", linewidth=3)[0]
        self.counters = axes.text(0, -0.04, "", transform=axes.transAxes, va="top", fontsize=17)
        self.curve = chart.plot([], [], linewidth=2)[0]

    def show(self, clock: int) -> None:
        step = min(clock, len(self.run.expanded))
        pixels = np.where((self.expanded_at <= step)[..., None], self.tint, self.ground)
        pixels[(self.reached_at <= step) & (self.expanded_at > step)] = 0.95
        pixels[self.expanded_at == step] = (1, 0.3, 0.3)
        self.image.set_data(pixels)
        self.curve.set_data(range(step), self.run.frontier_sizes[:step])
        text = f"Expanded {step}   Frontier {self.run.frontier_sizes[step - 1]}\n"
        if step == len(self.run.expanded):
            self.path.set_data(*zip(*self.run.path))
            text += f"Moves {len(self.run.path) - 1}   Cost {self.cost}"
        self.counters.set_text(text)


def main() -> None:
    world, out = json.loads(Path(sys.argv[1]).read_text()), sys.argv[2]
    start, goal = ((x, y) for x, y in (world["start"], world["goal"]))
    runs = [search(name, world["costs"], start, goal) for name in ("BFS", "DFS", "Dijkstra", "A*")]
    last_step = max(len(run.expanded) for run in runs)
    fps, dpi, writer = (25, 50, "pillow") if out.endswith(".gif") else (30, 100, "ffmpeg")

    plt.switch_backend("Agg")
    plt.style.use("dark_background")
    figure = plt.figure(figsize=(19.2, 10.8), dpi=dpi)
    figure.text(0.025, 0.93, "Four searches, one city", fontsize=32, fontweight="bold")
    clock = figure.text(0.975, 0.93, "", fontsize=32, ha="right")
    chart = figure.add_axes((0.06, 0.13, 0.915, 0.17), xlim=(0, last_step), ylabel="Frontier size",
                            ylim=(0, max(max(run.frontier_sizes) for run in runs)))
    figure.colorbar(cm.ScalarMappable(colors.Normalize(1, last_step), GRADIENT),
                    cax=figure.add_axes((0.06, 0.06, 0.2, 0.02)), orientation="horizontal",
                    label="Expansion order")
    panels = [Panel(run, world["costs"], last_step,
                    figure.add_axes((0.025 + 0.24 * column, 0.42, 0.225, 0.42)), chart)
              for column, run in enumerate(runs)]

    def draw(frame: int) -> None:
        step = min(last_step, 1 + int(last_step * frame / (SEARCH_SHARE * SECONDS * fps)))
        clock.set_text(str(step))
        for panel in panels:
            panel.show(step)

    animation.FuncAnimation(figure, draw, frames=SECONDS * fps).save(out, writer=writer, fps=fps)


if __name__ == "__main__":
    main()
