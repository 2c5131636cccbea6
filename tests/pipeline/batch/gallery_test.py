"""Renders a small batch with its gallery, and uses the page in Chromium."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browser import start_chromium, wait_until

PROGRAM = sys.argv.pop(1)
TITLE = '<script>document.title = "x"</script> & f < g'
LESSON = f"""
title: '{TITLE}'
grid: {{map: "S9G\\n..."}}
algorithms: [bfs, {{use: astar, label: <b>}}]
video: {{size: 640x360, fps: 10}}
scenes:
  - {{title: Opening, show: card, video: {{duration: 3s}}}}
  - {{title: The <i>race, video: {{duration: 4s}}}}
outputs: ["a #1?.mp4"]
"""
LOOP = "grid: {generator: empty, size: 5}\noutputs: [{file: b.gif, size: 480x270, duration: 2s}]\n"


class Gallery(unittest.TestCase):
    def setUp(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        (folder / "in" / "week 2").mkdir(parents=True)
        (folder / "in" / "a.yaml").write_text(LESSON)
        (folder / "in" / "week 2" / "b.yaml").write_text(LOOP)
        for shard in ("1/2", "2/2"):
            subprocess.run([PROGRAM, "render", "in", "--gallery", "--shard", shard],
                           cwd=folder, check=True)
        (folder / "output").rename(folder / "moved")

        self.browser: Any = start_chromium()
        self.addCleanup(self.browser.quit)
        self.browser.get((folder / "moved" / "index.html").as_uri())

    def ask(self, expression: str) -> Any:
        return self.browser.execute_script(f"return {expression}")

    def texts(self, selector: str) -> Any:
        return self.ask(f"[...document.querySelectorAll('{selector}')].map(e => e.textContent)")

    def wait_until(self, expression: str) -> None:
        wait_until(self.browser, expression)

    def test_the_page_shows_and_plays_the_batch(self) -> None:
        self.assertEqual(self.browser.title, "Gallery")
        self.assertEqual(self.texts("h2")[0], TITLE)
        self.assertEqual(self.texts(".source"), ["a.yaml", "week 2/b.yaml"])
        self.assertEqual(self.texts(".folder"), ["week 2"])
        cells = self.texts("section:first-child tbody th, section:first-child tbody td")
        self.assertEqual([cells[i].strip() for i in (0, 3, 4, 5, 8, 9)],
                         ["BFS", "10", "not optimal", "<b>", "4", "optimal"])
        self.assertIn("generator: empty", self.texts("pre")[1])

        self.ask("(window.video = document.querySelector('video')) && null")
        self.ask("((window.poster = new Image()).src = video.poster) && null")
        self.wait_until("poster.naturalWidth === 640")
        self.ask("document.images[0].scrollIntoView()")
        self.wait_until("document.images[0].naturalWidth === 480")

        self.assertEqual(self.texts("button"), ["0:00 Opening", "0:03 The <i>race"])
        self.ask("video.addEventListener('timeupdate', () => window.began ||= video.currentTime)")
        self.browser.find_elements("tag name", "button")[1].click()
        self.wait_until("window.began && video.currentTime > began && video.videoWidth === 640")
        self.assertTrue(3 <= self.ask("began") < 7)
        self.assertAlmostEqual(self.ask("video.duration"), 7, delta=0.1)

        self.browser.set_window_size(500, 800)
        self.assertTrue(self.ask("document.documentElement.scrollWidth <= innerWidth"))


if __name__ == "__main__":
    unittest.main()
