#!/usr/bin/env bash
# Makes the manual's pictures again, or only those of some pages: make.sh lectures examples
# It needs pngquant, and the packages that .ci/run installs. PATHREEL may name a built program.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
pictures=$root/docs/pictures
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATHREEL=${PATHREEL:-$root/run}

pathreel() {
  "$PATHREEL" "$@" --quiet
}
export -f pathreel

# Does what the page tells its reader to: saves each scenario that has a name, and runs the commands.
follow() {
  awk '/^```/ { if (saving) print "SCENARIO"; kind = substr($0, 4); saving = 0; first = 1; next }
       kind == "yaml" && first && /^# .*\.yaml$/ { print "cat > " $2 " <<\\SCENARIO"; saving = 1 }
       saving || kind == "sh" { print }
       { first = 0 }' "docs/$1" >commands.sh
  bash -e commands.sh >/dev/null
}

# screenshot ADDRESS FILE: a web page. A player is shown one step on from the address's # part.
screenshot() {
  PYTHONPATH=$root/tests/support /usr/bin/python3 -B - "$@" <<'END'
import sys
import time
from browser import start_chromium, wait_until
with start_chromium() as browser:
    browser.set_window_size(1400, 960)
    browser.get(sys.argv[1])
    if "#" in sys.argv[1]:
        at_rest = "video.paused && !video.seeking && video.readyState >= 2"
        wait_until(browser, at_rest)
        browser.find_element("css selector", "#forward").click()
        wait_until(browser, at_rest)
    time.sleep(2)  # The browser's own spinners fade.
    browser.save_screenshot(sys.argv[2])
END
}

# keep PICTURE FILE: keeps a file as a picture. Of a PDF it takes the first page, and of a web page
# a screenshot.
keep() {
  local file=$2
  case $file in
    *.gif)
      cp "$file" "$pictures/$1"
      return
      ;;
    *.pdf)
      pdftoppm -png -singlefile -r 80 "$file" page
      file=page.png
      ;;
    *.html*)
      screenshot "file://$PWD/$file" page.png
      file=page.png
      ;;
  esac
  pngquant --force --nofs --strip --output "$pictures/$1" "$file"
}

# draw PICTURE INPUT [OPTION...]: renders a picture. It takes the keys of the input's output of the
# same name.
draw() {
  local name
  name=$(basename "$1")
  pathreel render "$2" -o "$name" "${@:3}"
  keep "$1" "$name"
}

# example PICTURE SCENARIO [OPTION...]: a small picture for examples.md.
example() {
  draw "$@" --set video.size=960x540
}

# example_page PICTURE SCENARIO FILE: the first page of one of the scenario's PDFs.
example_page() {
  pathreel render "$2"
  keep "$1" "output/$3"
}

# quiz_time INPUT [OPTION...]: a second after the subtitles ask which node comes next.
quiz_time() {
  pathreel render "$@" -o words.vtt
  grep -m 1 -B 1 'comes next' words.vtt | awk -F '[: ]' 'NR == 1 { print $2 * 60 + $3 + 1 "s" }'
}

# The extract is © OpenStreetMap contributors, and is not part of the project.
monaco() {
  echo "${PATHREEL_TEST_DATA:?names the folder with roads/monaco.osm.pbf}/roads/monaco.osm.pbf"
}

page_readme() {
  draw race.gif scenarios/showcase/race.yaml --set video.duration=14s
  draw roads.gif "$(monaco)" --set "title=Across town" --set video.duration=12s
}

page_lectures() {
  follow lectures.md
  keep romania.png step-3.png
  draw romania.gif romania.yaml
  keep campus.png campus.png
  draw quiz.png lesson.yaml --scene 2 --at "$(quiz_time lesson.yaml --scene 2)"
  keep german.png schritt-3.png
  keep player.png 'lesson.html#scene=2&step=2'
  keep homework.png output/sheets.pdf
}

page_handouts() {
  follow handouts.md
  keep handout.png output/handout.pdf
  keep worksheet.png output/worksheet.pdf
  keep key.png output/key.pdf
}

page_figures() {
  follow figures.md
  keep figure-step.png output/astar-3.png
  pdftoppm -png -singlefile -r 200 output/race.pdf race
  keep figure-race.png race.png
  pdftoppm -png -singlefile -r 200 output/study.pdf study
  keep figure-study.png study.png
  keep figure-card.png output/card.png
}

page_languages() {
  follow languages.md
  keep french.png ville.png
}

page_player() {
  follow player.md
  keep step-through.png 'output/lesson.html#scene=1&step=1'
}

page_homework() {
  follow homework.md
  # The question takes only the top of its page.
  pdftoppm -png -singlefile -r 110 -H 720 output/exam/Ada*.pdf exam
  keep exam.png exam.png
}

page_marking() {
  follow marking.md
  keep feedback.png feedback/bob.png
}

page_roads() {
  draw monaco.png "$(monaco)" --set video.size=1280x720
  follow roads.md
  keep street-step.png step.png
}

page_batches() {
  follow batches.md
  keep gallery.png output/index.html
}

page_readme-gifs() {
  follow readme-gifs.md
  keep versus.gif versus.gif
}

page_statistics() {
  follow statistics.md
  keep dashboard.png dashboard.png
  keep study.png study.png
  keep growth.png growth.png
  keep contact-sheet.png examples.png
}

page_reproducing() {
  follow reproducing.md
  keep parting.png parting.png
}

page_worlds() {
  draw mazes.png scenarios/showcase/mazes.yaml --set video.size=1280x720
}

page_examples() {
  mkdir -p "$pictures/examples"
  example examples/race.png scenarios/features/minimal.yaml
  example examples/drawn-map.png scenarios/features/drawn-map.yaml
  example examples/terrain.png scenarios/features/terrain.yaml
  example examples/diagonals.png scenarios/features/diagonals.yaml
  example examples/both-ends.png scenarios/features/both-ends.yaml
  example examples/weight.png scenarios/features/options.yaml
  example examples/goals.png scenarios/features/goals.yaml
  example examples/changes.png scenarios/features/changes.yaml
  example examples/guards.png scenarios/features/guards.yaml
  example examples/maze.png scenarios/features/maze.yaml
  example examples/carving.png scenarios/features/carving.yaml
  example examples/drawn-maze.png scenarios/features/drawn-maze.yaml
  example examples/romania.png scenarios/features/romania.yaml
  example examples/edges.png scenarios/features/edges.yaml --at 4
  example examples/graph-file.png scenarios/features/graph.yaml
  example examples/tree-search.png scenarios/features/tree-search.yaml --at 5
  example examples/distances.png scenarios/features/distances.yaml --at 4
  example examples/large-graph.png scenarios/features/large-graph.yaml
  example examples/roads.png scenarios/features/roads.yaml
  example examples/puzzle.png scenarios/features/puzzle.yaml --at 16
  example examples/puzzle-steps.png scenarios/features/puzzle-steps.yaml --at 3
  example examples/explain.png scenarios/features/explain.yaml --at 5
  example examples/search-tree.png scenarios/features/search-tree.yaml --at 4
  example examples/quiz.png scenarios/features/quiz.yaml --at "$(quiz_time scenarios/features/quiz.yaml)"
  example examples/cues.png scenarios/features/cues.yaml --at 2s
  example examples/card.png scenarios/features/scenes.yaml --scene 1
  example examples/language.png scenarios/features/language.yaml --at 2
  example examples/by-f.png scenarios/features/views.yaml
  example examples/tree.png scenarios/features/views.yaml
  example examples/heat.png scenarios/features/views.yaml
  example examples/paths.png scenarios/features/views.yaml
  example examples/contours.png scenarios/features/contours.yaml
  example examples/bare.png scenarios/features/stills.yaml
  example examples/light.png scenarios/features/themes.yaml
  example examples/parchment.png scenarios/features/themes.yaml
  example examples/colorblind.png scenarios/features/themes.yaml
  example examples/print.png scenarios/features/themes.yaml
  example examples/colors.png scenarios/features/colors.yaml
  example examples/plain.png scenarios/features/hide.yaml
  example_page examples/handout.png scenarios/features/paper.yaml handout.pdf
  example_page examples/worksheet.png scenarios/features/paper.yaml worksheet.pdf
  example_page examples/key.png scenarios/features/paper.yaml key.pdf
  example examples/steps.png scenarios/features/steps.yaml --at 3
  example examples/transparent.png scenarios/features/transparent.yaml
  example examples/formulas.png scenarios/features/cards.yaml --scene 1
  example examples/dashboard.png scenarios/features/dashboard.yaml
  example examples/study.png scenarios/features/study.yaml --set show=study
  example examples/growth.png scenarios/features/growth.yaml
}

pages=("$@")
(($# > 0)) || mapfile -t pages < <(compgen -A function page_ | cut -d _ -f 2-)
for page in "${pages[@]}"; do
  mkdir "$work/$page"
  cd "$work/$page"
  ln -s "$root/docs" "$root/scenarios" .
  "page_$page"
done
