# Maps of streets.
roads.route: "{travel|walk=On foot|By car} · {unit|seconds=least time|shortest distance}"
roads.route_in: "{place} · {travel|walk=on foot|by car} · {unit|seconds=least time|shortest distance}"
roads.route_on: "{count} {count|junction|junctions} · {unit|seconds=least time|shortest distance}"
roads.cost: "{unit|seconds=Time|Distance}"
credit.openstreetmap: "© OpenStreetMap contributors"
# A junction whose own streets have no names, in a sentence and in a table.
roads.junction_near: "a junction near {street}"
roads.near: "near {street}"
# The second of two junctions in one caption that have the same name.
roads.junction_other: "another junction on {street}"
unit.hours: "{number} h"
roads.column: "junction"
roads.shortest: "Shortest: {winners}"
roads.quickest: "Quickest: {winners}"
roads.end: "The route {unit|seconds=takes|measures} {cost}."
roads.alt: "{label} expands {nodes} and finds a route of {cost}."
