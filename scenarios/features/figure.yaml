# Figures for one column of a paper: their true size, with type of 7 pt or more.
grid: {generator: terrain, size: 16}
algorithms: [dijkstra, astar, greedy]
seeds: 1..30
look: {theme: print, hide: [title, subtitle, step]}
video: {size: [3.3in, 2in]}
outputs:
  - figure-race.pdf
  - {file: figure-study.pdf, show: study, look: {measures: [expanded, excess_cost]}}
