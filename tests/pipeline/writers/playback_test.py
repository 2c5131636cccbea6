"""Plays videos that are nearly all repeats to their ends in Chromium, and seeks in them."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from base64 import b64encode
from pathlib import Path

from browser import start_chromium, wait_until

PROGRAM = sys.argv.pop(1)
CARDS = """
grid: {generator: empty, size: 4}
video: {size: 482x270, fps: 29.97}
scenes:
  - {title: Dark, show: card, video: {duration: 12s}}
  - {title: Light, show: card, look: {theme: light}, video: {duration: 4s}}
outputs: [cards.mp4, cards.webm]
"""
# The video is part of the page, because a script may not read the pixels of a local file.
PAGE = """<video muted src="data:video/{kind};base64,{data}"></video>
<script>
const video = document.querySelector('video');
function isLight() {{
  const canvas = document.createElement('canvas').getContext('2d');
  canvas.drawImage(video, 0, 0);
  return canvas.getImageData(4, 4, 1, 1).data[1] > 128;
}}
</script>"""


class Playback(unittest.TestCase):
    def test_held_frames_play_and_can_be_sought(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        (folder / "cards.yaml").write_text(CARDS)
        subprocess.run([PROGRAM, "render", "cards.yaml", "--out-dir", "."], cwd=folder, check=True)
        browser = start_chromium()
        self.addCleanup(browser.quit)

        for kind in ("mp4", "webm"):
            data = b64encode((folder / f"cards.{kind}").read_bytes()).decode()
            page = folder / f"{kind}.html"
            page.write_text(PAGE.format(kind=kind, data=data))
            browser.get(page.as_uri())
            browser.execute_script("video.playbackRate = 8; video.play()")
            wait_until(browser, "video.ended || video.error")
            self.assertIsNone(browser.execute_script("return video.error?.message"), kind)
            self.assertAlmostEqual(browser.execute_script("return video.currentTime"), 16, 1, kind)
            for second, light in ((7, False), (14, True), (11, False)):
                browser.execute_script(f"video.currentTime = {second}")
                wait_until(browser, f"!video.seeking && isLight() === {str(light).lower()}")


if __name__ == "__main__":
    unittest.main()
