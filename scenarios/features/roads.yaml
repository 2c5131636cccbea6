# A made-up harbour town, by car and against the clock.
title: The quickest way to the lighthouse
graph: {file: harbour.osm, cost: time, start: 20, goal: 17}
