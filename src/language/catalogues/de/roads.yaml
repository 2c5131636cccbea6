roads.route: "{travel|walk=Zu Fuß|Mit dem Auto} · {unit|seconds=schnellster Weg|kürzester Weg}"
roads.route_in: "{place} · {travel|walk=zu Fuß|mit dem Auto} · {unit|seconds=schnellster Weg|kürzester Weg}"
roads.cost: "{unit|seconds=Zeit|Strecke}"
