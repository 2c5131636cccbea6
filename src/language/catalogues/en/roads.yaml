# Maps of streets.
roads.route: "{travel|walk=On foot|By car} · {unit|seconds=least time|shortest distance}"
roads.route_in: "{place} · {travel|walk=on foot|by car} · {unit|seconds=least time|shortest distance}"
roads.cost: "{unit|seconds=Time|Distance}"
