#!/usr/bin/env bash
# The memory of a still of a guarded city, at one and at ten times the cells. Fails at 1 GB.
# Usage: guard_memory.sh PROGRAM
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for size in 95 300; do
  echo "grid: {generator: city, size: $size, guards: [{patrol: [[10, 10], [15, 10]]}]}" \
    >"$scratch/city.yaml"
  /usr/bin/time -f %M -o "$scratch/peak" "$1" render "$scratch/city.yaml" -q -o "$scratch/city.png"
  kilobytes=$(<"$scratch/peak")
  echo "$size x $size: $((kilobytes / 1000)) MB"
  ((kilobytes < 1000000))
done
