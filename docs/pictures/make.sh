#!/usr/bin/env bash
# Makes the manual's pictures again, from the showcase scenarios.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
pathreel=${PATHREEL:-../../run}

# picture FILE SCENARIO [OPTIONS...]
picture() {
  "$pathreel" render "../../scenarios/showcase/$2.yaml" -o "$1" --set video.size=1280x720 "${@:3}"
}

picture race.gif race --set video.duration=14s
picture explain.png lecture --scene 6 --at 9
picture mazes.png mazes
picture puzzle.png eight-puzzle --at 60
picture dashboard.png dashboard

# The extract is © OpenStreetMap contributors, and is not part of the project.
"$pathreel" render "${PATHREEL_TEST_DATA:?names the folder with roads/monaco.osm.pbf}/roads/monaco.osm.pbf" \
  -o roads.gif --set video.size=1280x720 --set video.duration=12s --set 'title=Across Monaco'
