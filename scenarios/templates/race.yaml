# Four searches side by side on one city.
# Render it with `pathreel render FILE`, or see only the figures with `pathreel run FILE`.
title: Four searches, one city
seed: 42                  # another number gives another city

grid:
  generator: city         # see `pathreel list generators`
  size: 20                # or 30x20; in cells
  diagonal: never         # or no-cut, cut, always

algorithms:               # see `pathreel list algorithms`
  - bfs
  - dfs
  - dijkstra
  - {use: astar, ties: fifo}

look:
  theme: dark             # see `pathreel list themes`

video:
  duration: 20s           # or `speed: 30`, in steps a second

outputs:                  # written under output/; {name} is this file's name
  - "{name}.mp4"
  - {file: "{name}.gif", max_size: 2MB}
  - "{name}.trace.jsonl.zst"
