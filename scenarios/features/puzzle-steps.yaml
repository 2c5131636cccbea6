# An 8-puzzle that is six moves from its goal, explained.
title: A* on an 8-puzzle
puzzle: {depth: 6}
algorithms: [astar]
look: {layout: explain}
