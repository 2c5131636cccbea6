# A chart for one column of a paper: at its true size, with type of 7 pt or more.
grid: {generator: city, size: 16}
algorithms: [dijkstra, astar, greedy]
seeds: 1..30
show: study
look: {theme: print, hide: [title, subtitle, comparison], measures: [expanded, excess_cost]}
video: {size: [3.3in, 2in]}
outputs: [figure.pdf]
