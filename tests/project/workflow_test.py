"""Follows the GitHub Actions job in docs/readme-gifs.md, with a local repository for GitHub's."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml  # type: ignore

PROGRAM = Path(sys.argv.pop(1)).resolve()
PAGE = Path(__file__).resolve().parents[2] / "docs" / "readme-gifs.md"
WORKFLOW = yaml.load(PAGE.read_text().split("```text\n")[-1].split("```")[0], yaml.BaseLoader)
HERO = "grid: {generator: empty, size: %d}\noutputs: [{file: a.gif, size: 480x270, duration: 2s}]\n"


def matches(patterns: list[str], name: str) -> bool:
    """As in GitHub's filters: a pattern covers the whole name, and only ** crosses a slash."""
    expressions = (re.escape(p).replace(r"\*\*", ".*").replace(r"\*", "[^/]*") for p in patterns)
    return any(re.fullmatch(expression, name) for expression in expressions)


class Workflow(unittest.TestCase):
    def test_it_runs_on_any_branch_when_the_scenario_or_pathreel_changes(self) -> None:
        push = WORKFLOW["on"]["push"]
        # GitHub applies no path filter to a tag, but ignores tags if only branches are named.
        self.assertEqual(set(push), {"branches", "paths"})
        self.assertTrue(matches(push["branches"], "drafts/hero"))
        for changed in ("hero.yaml", "tools/pathreel", "tools/pathreel/src/cli/main.cpp"):
            self.assertTrue(matches(push["paths"], changed), changed)
        self.assertFalse(matches(push["paths"], "images/a.gif"))

    def test_it_names_fixed_systems(self) -> None:
        job = WORKFLOW["jobs"]["render"]
        self.assertRegex(job["runs-on"], r"^ubuntu-\d+\.\d+$")
        self.assertRegex(job["container"], r"^debian:\d+$")

    def test_it_pushes_only_pictures_that_changed(self) -> None:
        home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, home)

        kept = {name: os.environ[name] for name in ("PATH", "LSAN_OPTIONS") if name in os.environ}

        def shell(line: str, folder: str = "clone") -> str:
            return subprocess.run(["sh", "-ec", line], cwd=home / folder, check=True, text=True,
                                  env={"HOME": str(home), **kept},
                                  stdout=subprocess.PIPE).stdout

        shell("git init -q --bare -b main hub && git clone -q hub clone", ".")
        (home / "clone/tools/pathreel").mkdir(parents=True)
        (home / "clone/tools/pathreel/run").symlink_to(PROGRAM)
        steps = WORKFLOW["jobs"]["render"]["steps"]
        checkout = next(i for i, step in enumerate(steps) if "uses" in step)
        commits = []
        for size in (4, 4, 5):
            (home / "clone/hero.yaml").write_text(HERO % size)
            for step in steps[checkout + 1:]:
                shell(step["run"])
            commits.append(int(shell("git rev-list --count --all", "hub")))
        self.assertEqual(commits, [1, 1, 2])
        self.assertEqual(shell("git ls-tree -r --name-only main", "hub"), "images/a.gif\n")


if __name__ == "__main__":
    unittest.main()
