"""Renders a lesson's player, and uses it in Chromium from a file: address."""

import base64
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browser import start_chromium, wait_until
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

PROGRAM = sys.argv.pop(1)
TITLE = '</title></script><script>document.title = "x"</script> @script@'
FIRST = "</script><b>f < g"
LESSON = f"""
title: '{TITLE}'
grid: {{map: "S3..\\n.#..\\n...G"}}
algorithms: [dijkstra]
look: {{layout: explain}}
video: {{size: 960x540, fps: 5}}
cues:
  - {{at: 1, say: '{FIRST}'}}
  - {{at: 2, say: Second}}
  - {{at: 3, quiz: next}}
  - {{at: 6, quiz: {{ask: "Which?", choices: [g, <i>h], answer: g}}}}
outputs:
  - {{file: a.html, show: player}}
""" + "".join(f"  - {{file: '{step}.png', at: {step}}}\n" for step in range(9))

# For each still, how many of its pixels differ much from the video's picture.
DIFFERENCES = """
const [sources, done] = arguments;
const pixels = (image) => {
  const canvas = new OffscreenCanvas(960, 540).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(0, 0, 960, 540).data;
};
const shown = pixels(document.getElementById("video"));
Promise.all(sources.map(async (src) => {
  const image = Object.assign(new Image(), {src});
  await image.decode();
  const still = pixels(image);
  let count = 0;
  for (let green = 1; green < still.length; green += 4) {
    count += Math.abs(still[green] - shown[green]) > 60;
  }
  return count;
})).then(done);
"""


class Player(unittest.TestCase):
    browser: Any
    page: str
    stills: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (folder / "a.yaml").write_text(LESSON)
        subprocess.run([PROGRAM, "render", "a.yaml", "-q", "--out-dir=."], cwd=folder, check=True)
        cls.page = (folder / "a.html").as_uri()
        cls.stills = ["data:image/png;base64," + base64.b64encode(file.read_bytes()).decode()
                      for file in sorted(folder.glob("?.png"))]

        cls.browser = start_chromium()
        cls.browser.set_window_size(1400, 900)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self) -> None:
        self.assertEqual([], self.browser.get_log("browser"))

    def open(self, address: str = "") -> None:
        self.browser.get("about:blank")
        self.browser.get(self.page + address)
        self.settle()

    def ask(self, expression: str) -> Any:
        return self.browser.execute_script(f"return {expression}")

    def element(self, selector: str) -> Any:
        return self.browser.find_element("css selector", selector)

    def text(self, selector: str) -> Any:
        return self.element(selector).get_attribute("textContent")

    def settle(self) -> None:
        wait_until(self.browser, "video.paused && !video.seeking && video.readyState >= 2")

    def press(self, keys: str) -> None:
        chains: Any = ActionChains
        chains(self.browser).send_keys(keys).perform()
        self.settle()

    def click(self, selector: str) -> None:
        self.element(selector).click()
        self.settle()

    def assert_shows(self, step: int) -> None:
        counts = self.browser.execute_async_script(DIFFERENCES, self.stills)
        self.assertLess(counts.pop(step), 50)
        self.assertGreater(min(counts), 500)
        self.assertEqual(f"Step {step}", self.text("#place"))

    def test_steps_and_jumps_land_on_the_still_of_the_step(self) -> None:
        self.open("#step=0")
        for step in (1, 2):
            self.press(Keys.ARROW_RIGHT)
            self.assert_shows(step)
        self.element("#wanted").send_keys("8" + Keys.ENTER)
        self.settle()
        self.assert_shows(8)
        for step in (7, 6, 5, 4):
            self.press(Keys.ARROW_LEFT)
            self.assert_shows(step)
        # Step 3 leads up to a quiz, so it hides the order that its still shows.
        self.click("#back")
        self.click("#back")
        self.assert_shows(2)
        self.browser.find_element("xpath", "//nav//button[contains(., 'f < g')]").click()
        self.settle()
        self.assert_shows(1)

    def test_presenting_stops_at_each_cue(self) -> None:
        self.open()
        self.ask("video.playbackRate = 4")
        for words in (FIRST, "Second"):
            self.press(Keys.PAGE_DOWN)
            self.assertEqual(words, self.text("#caption"))
        self.assert_shows(2)
        self.press(Keys.PAGE_DOWN)
        self.assertTrue(self.element("#quiz").is_displayed())
        self.press(Keys.PAGE_UP)
        self.assert_shows(2)

    def test_quizzes_wait_and_are_scored(self) -> None:
        self.open("#step=3")
        self.press(Keys.SPACE)
        # From (0, 2), the cell (1, 0) waits at cost 3 since step 1, and (1, 2) has just joined it.
        self.assertEqual("A(1, 0)", self.text("#choices button"))
        # Each of the two can be clicked on the map, and in the frontier's table.
        self.assertEqual(4, self.ask("areas.children.length"))
        self.click("#areas button")
        self.assertTrue(self.text("#verdict").startswith("Right. "), self.text("#verdict"))

        self.ask("location.hash = 'step=6'")
        wait_until(self.browser, "place.textContent == 'Step 6'")
        self.press(Keys.ARROW_RIGHT)
        self.assertEqual("AgB<i>h", self.text("#choices"))
        self.press("b")
        self.assertEqual("Not quite: the answer is A.", self.text("#verdict").strip())
        self.assertFalse(self.element("#result").is_displayed())
        self.press(Keys.END)
        self.assertEqual("Your score: 1 of 2", self.element("#score").text)

    def test_a_reload_keeps_the_place(self) -> None:
        self.open("#step=4")
        self.press(Keys.ARROW_RIGHT)
        wait_until(self.browser, "location.hash == '#scene=1&step=5'")
        self.browser.refresh()
        self.settle()
        self.assert_shows(5)

    def test_text_stays_text_and_no_request_leaves_the_page(self) -> None:
        self.open()
        self.assertEqual([TITLE, TITLE], [self.browser.title, self.text("h1")])
        events = [json.loads(entry["message"])["message"]
                  for entry in self.browser.get_log("performance")]
        addresses = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"}
        self.assertEqual({self.page}, {address for address in addresses
                                       if not address.startswith(("blob:", "data:", "chrome"))})


if __name__ == "__main__":
    unittest.main()
