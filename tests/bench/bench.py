"""Measures pathreel against yardsticks timed in the same run.

Usage: ./run bench [PART...]   with the parts below; all of them by default.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Command, Usage, duration, measure, megabytes, psnr, typical
from street_grid import write_town

HERE = Path(__file__).resolve().parent
SHOWCASE = HERE.parent.parent / "scenarios" / "showcase"
REFERENCE = SHOWCASE / "reference.yaml"
COMPARED_SECONDS = (2, 6, 10, 14, 19)
LESSON_VARIANTS: dict[str, list[str]] = {
    "1080p": [],
    # The first of the three runs fills the cache of spoken lines, and the median leaves it out.
    "`voice`, lines cached": ["--set", "voice=true"],
    "`preset: youtube`": ["--set", "video.preset=youtube"]}
HELD_CARD = """
grid: {generator: empty, size: 4}
video: {size: 1920x1080, fps: 30}
scenes: [{title: We start in ten minutes, show: card, video: {duration: 10m}}]
"""


def row(work: str, time: str, usage: Usage, result: str = "") -> None:
    print(f"| {work} | {time} | {usage.megabytes:.0f} MB | {result} |", flush=True)


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.scratch = scratch
        self.failed: list[str] = []
        self.blank: Command = [
            "ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", "color=s=1920x1080:r=30:d=20",
            "-c:v", "libx264", "-preset", "ultrafast", scratch / "blank.mp4"]

    def render(self, scenario: Path, name: str, *options: str) -> Command:
        return [self.build / "pathreel", "render", "--quiet", scenario,
                "-o", self.scratch / name, *options]

    def against_blank(self, command: Command, repeats: int = 3) -> tuple[Usage, float]:
        """Takes turns with blank, so that a change in the machine's load touches both."""
        pairs = [(measure(self.blank), measure(command)) for _ in range(repeats)]
        ours = typical([pair[1] for pair in pairs])
        return ours, ours.seconds / typical([pair[0] for pair in pairs]).seconds

    def mp4(self) -> None:
        blank = typical([measure(self.blank) for _ in range(3)])
        row("blank", f"{blank.seconds:.2f} s", blank)
        for second in COMPARED_SECONDS:
            measure(self.render(REFERENCE, f"{second}.png", "--at", f"{second}s"))
        video = self.scratch / "reference.mp4"
        for quality in ("standard", "best"):
            usage, ratio = self.against_blank(
                self.render(REFERENCE, video.name, "--set", f"video.quality={quality}"), 5)
            worst = min(psnr(video, 30 * s, self.scratch / f"{s}.png") for s in COMPARED_SECONDS)
            row(f"reference MP4, `{quality}`", f"{ratio:.2f} × blank", usage,
                f"{worst:.1f} dB, {megabytes(video):.2f} MB")

    def gif(self) -> None:
        gif, squeezed = self.scratch / "reference.gif", self.scratch / "squeezed.gif"
        usage, ratio = self.against_blank(self.render(REFERENCE, gif.name), 5)
        measure(["gifsicle", "-O3", gif, "-o", squeezed])
        row("reference GIF, 960 × 540, 25 fps", f"{ratio:.2f} × blank", usage,
            f"{megabytes(gif):.2f} MB, {megabytes(gif) / megabytes(squeezed):.2f} × `gifsicle -O3`")

    def lesson(self) -> None:
        video = self.scratch / "lecture.mp4"
        for variant, options in LESSON_VARIANTS.items():
            usage, ratio = self.against_blank(
                self.render(SHOWCASE / "lecture.yaml", video.name, *options))
            seconds = duration(video)
            row(f"showcase lesson, {variant}", f"{ratio * 20 / seconds:.2f} × blank for each 20 s",
                usage, f"{seconds:.0f} s of video, {megabytes(video):.1f} MB")

    def card(self) -> None:
        scenario, video = self.scratch / "card.yaml", self.scratch / "card.mp4"
        scenario.write_text(HELD_CARD)
        usage, ratio = self.against_blank(self.render(scenario, video.name))
        row("a title card held for ten minutes, 1080p", f"{ratio:.2f} × blank", usage,
            f"{duration(video):.0f} s of video, {megabytes(video):.1f} MB")

    def large(self) -> None:
        def city(side: int) -> Command:
            return self.render(REFERENCE, "large.mp4", "--set", f"grid.size={side}")

        usage, ratio = self.against_blank(city(2048))
        tenth = typical([measure(city(648)) for _ in range(3)])
        row("reference race on a 2048 × 2048 city", f"{ratio:.2f} × blank", usage,
            f"{usage.seconds / tenth.seconds:.1f} × the time of a tenth of the cells")

    def roads(self) -> None:
        maps = {"a map of 250,000 nodes": write_town(self.scratch, 502)}
        if data := os.environ.get("PATHREEL_TEST_DATA"):
            maps = {"Monaco's roads": Path(data) / "roads" / "monaco.osm.pbf", **maps}
        video = self.scratch / "roads.mp4"
        for name, source in maps.items():
            usage, ratio = self.against_blank(self.render(
                source, video.name, "--set", "video.size=1920x1080",
                "--set", "video.duration=20s"))
            row(f"Dijkstra and A* on {name}", f"{ratio:.2f} × blank", usage,
                f"{megabytes(video):.2f} MB")

    def long(self) -> None:
        short = measure(self.render(REFERENCE, "long.mp4"))
        usage = measure(self.render(REFERENCE, "long.mp4", "--set", "video.duration=200s"))
        row("reference MP4 at ten times the duration",
            f"{usage.seconds / short.seconds:.1f} × that at 20 s", usage,
            f"{usage.megabytes / short.megabytes:.2f} × the memory")

    def still(self) -> None:
        usage = typical([measure(self.render(REFERENCE, "still.png")) for _ in range(7)])
        row("still of the reference race", f"{usage.seconds:.2f} s", usage)

    def batch(self) -> None:
        folder = self.scratch / "small"
        folder.mkdir()
        for seed in range(100):
            (folder / f"{seed}.yaml").write_text(
                f"seed: {seed}\ngrid: {{generator: city, size: 12}}\n"
                "video: {size: 640x360, duration: 4s}\n")
        command: Command = [self.build / "pathreel", "render", "--quiet", folder,
                            "--out-dir", self.scratch / "batch"]
        pairs = [[measure(["taskset", "-c", cores, *command, "--force"]) for cores in ("0", "0,1")]
                 for _ in range(3)]
        one, two = (typical(usages) for usages in zip(*pairs))
        row("100 small scenarios", f"{one.seconds / two.seconds:.2f} × as fast on two cores", two,
            f"{two.seconds:.1f} s; unchanged, {measure(command).seconds:.2f} s")

    def matplotlib(self) -> None:
        trace = self.scratch / "world.json"
        measure([self.build / "pathreel", "export", REFERENCE, "--to", "json", "-o", trace])
        for kind in ("mp4", "gif"):
            theirs = measure([sys.executable, HERE / "matplotlib_baseline.py", trace,
                              self.scratch / f"matplotlib.{kind}"])
            ours = typical([measure(self.render(REFERENCE, f"reference.{kind}")) for _ in range(3)])
            row(f"matplotlib, reference {kind.upper()}", f"{theirs.seconds:.0f} s", theirs,
                f"pathreel is {theirs.seconds / ours.seconds:.0f} × as fast")

    def study(self) -> None:
        self.script("study")

    def marking(self) -> None:
        self.script("marking")

    def player(self) -> None:
        self.script("player")

    def script(self, name: str) -> None:
        print(flush=True)
        command = [sys.executable, str(HERE / f"{name}_bench.py"), str(self.build / "pathreel")]
        if subprocess.run(command, check=False).returncode != 0:
            self.failed.append(name)

    def search(self) -> None:
        self.program("search/bench_astar")
        self.program("search/bench_idastar")
        self.program("search/bench_dijkstra")

    def trace(self) -> None:
        self.program("trace/bench_trace")

    def program(self, name: str) -> None:
        print(flush=True)
        subprocess.run([self.build / "tests" / "bench" / name], check=True, cwd=self.scratch)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(sys.argv[1]).resolve(), Path(scratch))
        rows = (bench.mp4, bench.gif, bench.lesson, bench.card, bench.large, bench.long,
                bench.roads, bench.still, bench.batch, bench.matplotlib)
        others = (bench.search, bench.trace, bench.study, bench.marking, bench.player)
        parts = {part.__name__: part for part in (*rows, *others)}
        chosen = sys.argv[2:] or list(parts)
        if unknown := set(chosen) - set(parts):
            sys.exit(f"unknown part {min(unknown)}; use {', '.join(parts)}")
        if any(parts[name] in rows for name in chosen):
            print("| work | time | memory | result |\n| --- | --- | --- | --- |")
        for name, part in parts.items():
            if name in chosen:
                part()
        if bench.failed:
            sys.exit(f"These benchmarks failed, or missed a target: {', '.join(bench.failed)}")


if __name__ == "__main__":
    main()
