# A different problem of equal work for each student, with keys and a table of answers.
title: "Homework for {student}"
grid: {generator: city, size: 6}
algorithms: [astar]
class: {roster: roster.csv, where: astar.expanded == 10}
