#!/bin/bash
# Marks the finders of npm's `pathfinding` package with --as cheapest, and compares each verdict with
# that of a Dijkstra which shares no code with pathreel. It needs node, npm and the network.
#   tests/checks/pathfinding_js.sh [PATHREEL]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
program=$(realpath "${1:-$here/../../build/pathreel}")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

npm install --silent --no-save --ignore-scripts --prefix . pathfinding@0.4.18
cp "$here/pathfinding_js.js" adapter.js
echo 'grid: {generator: caves, size: 30, diagonal: no-cut}' > maps.yaml
finders=(AStarFinder BiAStarFinder JumpPointFinder)
mkdir finders
(cd finders && touch "${finders[@]}")

"$program" verify finders --against maps.yaml --as cheapest --seeds 1..20 --vary-ends --csv \
  --run 'node adapter.js {file} {world}' > marks.csv || [ $? = 1 ]
tail -n +2 marks.csv | cut -d, -f1,2 | sort | uniq -c

# The adapter adds its own verdict on each world to a file, with the figures that identify the run.
awk -F, 'NR > 1 { print $1, $2, $(NF - 3), $(NF - 2) }' marks.csv | sort > ours.txt
[ "$(wc -l < ours.txt)" = 60 ]
sort expected.txt | diff - ours.txt
echo "all 60 verdicts agree"
