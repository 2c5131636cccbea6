#!/usr/bin/env bash
# Fails if a 120 s video takes over a tenth more memory than a 5 s one. Usage: memory_ratio.sh PROGRAM
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
echo "{grid: {generator: city}, algorithms: [bfs, astar], video: {size: 640x360, fps: 20}}" \
  >"$scratch/race.yaml"

peak() {
  /usr/bin/time -f %M "$1" render "$scratch/race.yaml" -q --jobs 1 -o "$scratch/race.$2" \
    --set "video.duration=$3" 2>&1
}

for format in mp4 gif; do
  short=$(peak "$1" $format 5s)
  long=$(peak "$1" $format 120s)
  echo "$format: $((100 * long / short))% of the memory"
  ((10 * long <= 11 * short))
done
