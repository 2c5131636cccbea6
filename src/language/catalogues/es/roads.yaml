roads.route: "{travel|walk=A pie|En coche} · {unit|seconds=ruta más rápida|ruta más corta}"
roads.route_in: "{place} · {travel|walk=a pie|en coche} · {unit|seconds=ruta más rápida|ruta más corta}"
roads.cost: "{unit|seconds=Tiempo|Distancia}"
