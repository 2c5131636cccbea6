"""Writes a large made-up town, as a graph with latitudes and longitudes."""

import math
import random
from pathlib import Path

BLOCK_DEGREES = 0.0008
METRES_A_DEGREE = 111_196


def write_town(folder: Path, side: int) -> Path:
    """A crooked lattice of side × side junctions on the equator. Returns its scenario."""
    chance = random.Random(1)
    places = [((node // side + chance.uniform(-0.3, 0.3)) * BLOCK_DEGREES,
               (node % side + chance.uniform(-0.3, 0.3)) * BLOCK_DEGREES)
              for node in range(side * side)]
    streets = [(node, node + step) for node in range(side * side) for step in (1, side)
               if node + step < side * side and (step == side or (node + 1) % side != 0)
               and chance.random() < 0.75]
    (folder / "junctions.csv").write_text("name,lat,lon\n" + "".join(
        f"{node},{places[node][0]:.7f},{places[node][1]:.7f}\n"
        for node in sorted({node for street in streets for node in street})))
    (folder / "streets.csv").write_text("from,to,length\n" + "".join(
        f"{a},{b},{math.dist(places[a], places[b]) * METRES_A_DEGREE + 0.05:.2f}\n"
        for a, b in streets))
    near, far = 0.1 * side * BLOCK_DEGREES, 0.9 * side * BLOCK_DEGREES
    scenario = folder / "town.yaml"
    scenario.write_text(
        "graph: {file: streets.csv, nodes: junctions.csv, directed: false,\n"
        f"  start: {{lat: {near}, lon: {near}}}, goal: {{lat: {far}, lon: {far}}}}}\n"
        "algorithms: [dijkstra, astar]\n")
    return scenario
