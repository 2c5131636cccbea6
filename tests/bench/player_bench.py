"""Times the showcase lesson's player in Chromium: opening it, and stepping through it."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.append(str(TESTS / "support"))

from browser import start_chromium  # noqa: E402

OPENED = """
const done = arguments[0];
const check = () => video.readyState >= 2 ? done(performance.now()) : setTimeout(check, 5);
check();
"""
STEP = """
const [button, done] = arguments;
const began = performance.now();
video.addEventListener("seeked", () => done(performance.now() - began), {once: true});
document.getElementById(button).click();
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch) / "lecture.html"
        subprocess.run([sys.argv[1], "render", TESTS.parent / "scenarios/showcase/lecture.yaml",
                        "-q", "--set", "show=player", "-o", page], check=True)
        browser = start_chromium()
        try:
            browser.get(page.as_uri())
            opened = browser.execute_async_script(OPENED)
            times = [browser.execute_async_script(STEP, button)
                     for button in ["forward"] * 25 + ["back"] * 15]
        finally:
            browser.quit()
        print(f"A page of {page.stat().st_size / 1e6:.1f} MB opens in {opened / 1000:.2f} s. A step"
              f" takes {statistics.median(times):.0f} ms, and at most {max(times):.0f} ms.")


if __name__ == "__main__":
    main()
