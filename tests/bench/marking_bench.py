#!/usr/bin/env python3
"""Times `pathreel verify --run` against the same programs run by themselves, in one run.

Half of the submissions are right. The others list their path backwards, so that every step of them
is marked and a likely cause is sought. Exits with 1 if a verdict is not that, or the target is
missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MOST_OVERHEAD = 0.2
SOLUTION = Path(__file__).resolve().parents[2] / "docs/my_search.py"


def write_class(folder: Path, size: int) -> list[Path]:
    right = SOLUTION.read_text(encoding="utf-8")
    wrong = right.replace("return path\n", "return path[::-1]\n")
    files = [folder / f"student-{number:03}.py" for number in range(size)]
    for number, file in enumerate(files):
        file.write_text(wrong if number % 2 else right, encoding="utf-8")
    return files


def time_alone(files: list[Path], worlds: list[Path], cores: int) -> float:
    """One xargs for each core starts the programs, so that no Python of ours is timed."""
    tasks = [f"{file}\0{world}\0" for file in files for world in worlds]

    def run_share(core: int) -> None:
        subprocess.run(["xargs", "-0", "-n", "2", sys.executable], check=True, text=True,
                       input="".join(tasks[core::cores]), stdout=subprocess.DEVNULL)

    began = time.perf_counter()
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(run_share, range(cores)))
    return time.perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built pathreel")
    parser.add_argument("--submissions", type=int, default=100)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scenario = folder / "hw.yaml"
        scenario.write_text("grid: {generator: city}\n", encoding="utf-8")
        files = write_class(folder, options.submissions)
        worlds = [folder / f"{seed}.json" for seed in range(1, options.seeds + 1)]
        for world in worlds:
            subprocess.run([options.program, "export", scenario, "--seed", world.stem, "-q",
                            "--to", "json", "-o", world], check=True)
        alone = time_alone(files, worlds, options.cores)
        began = time.perf_counter()
        marked = subprocess.run(
            [options.program, "verify", *files, "--against", scenario, "--as", "astar", "--json",
             "--run", f"'{sys.executable}' {{file}} {{world}}", "--seeds", f"1..{options.seeds}",
             "--lenient", "--jobs", str(options.cores)], capture_output=True, text=True)
        marking = time.perf_counter() - began
    verdicts = [json.loads(line)["verdict"] for line in marked.stdout.splitlines()]
    expected = ["wrong" if number % 2 else "legal" for number in range(len(files)) for _ in worlds]
    overhead = marking / alone - 1
    print(f"{len(expected)} runs: {alone:.1f} s alone, {marking:.1f} s marked, {overhead:+.0%} "
          f"(target: at most {MOST_OVERHEAD:+.0%})")
    if verdicts != expected:
        print("the verdicts are not the expected ones", marked.stderr, file=sys.stderr)
    return 0 if verdicts == expected and overhead <= MOST_OVERHEAD else 1


if __name__ == "__main__":
    sys.exit(main())
