#!/usr/bin/env bash
# Renders and verifies a grid, a graph, roads and a spoken lesson with an installed pathreel.
set -euo pipefail

# Graphviz both reads this graph and lays it out.
echo 'digraph { S -> A -> G; S -> B -> A; B -> C -> G }' >graph.dot
echo 'graph: {file: graph.dot, start: S, goal: G}' >graph.yaml
cat >roads.osm <<'OSM'
<osm version="0.6">
  <node id="1" lat="50.000" lon="8.000"/> <node id="2" lat="50.001" lon="8.001"/>
  <node id="3" lat="50.000" lon="8.002"/> <node id="4" lat="50.002" lon="8.002"/>
  <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="primary"/></way>
  <way id="2"><nd ref="2"/><nd ref="4"/><tag k="highway" v="residential"/></way>
</osm>
OSM
cat >spoken.yaml <<'YAML'
graph: {example: romania}
algorithms: [astar]
look: {layout: explain}
voice: true
YAML

for input in /usr/share/pathreel/scenarios/showcase/race.yaml graph.yaml roads.osm spoken.yaml; do
  video=$(basename "${input%.*}").mp4
  pathreel render "$input" -o "$video"
  pathreel verify "$video"
done
# An MP4 with sound names the format of its samples.
grep -q mp4a spoken.mp4
