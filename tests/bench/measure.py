"""Times a command, and compares a decoded frame with its still."""

import os
import re
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


def measure(command: Command) -> Usage:
    """Wall time from start to exit, and peak resident memory."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Usage(seconds, usage.ru_maxrss * 1024 / 1e6)


def typical(usages: Sequence[Usage]) -> Usage:
    """The median time and the highest memory."""
    return Usage(statistics.median(u.seconds for u in usages), max(u.megabytes for u in usages))


def psnr(video: Path, frame: int, still: Path) -> float:
    """Of one decoded frame against a PNG converted to 4:2:0, in decibels."""
    graph = (
        f"[0:v]select=eq(n\\,{frame}),setpts=0[decoded];"
        "[1:v]scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,"
        "format=yuv420p[still];[decoded][still]psnr"
    )
    command: Command = ["ffmpeg", "-nostdin", "-i", video, "-i", still, "-lavfi", graph,
                        "-frames:v", "1", "-f", "null", "-"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return float(re.findall(r"average:(\S+)", log)[-1])


def duration(video: Path) -> float:
    command: Command = ["ffprobe", "-v", "error", "-show_entries", "format=duration",
                        "-of", "csv=p=0", video]
    return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def megabytes(file: Path) -> float:
    return file.stat().st_size / 1e6
