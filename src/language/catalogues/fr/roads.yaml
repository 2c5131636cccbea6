roads.route: "{travel|walk=À pied|En voiture} · {unit|seconds=trajet le plus rapide|trajet le plus court}"
roads.route_in: "{place} · {travel|walk=à pied|en voiture} · {unit|seconds=trajet le plus rapide|trajet le plus court}"
roads.cost: "{unit|seconds=Durée|Distance}"
