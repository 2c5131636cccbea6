#include <gmock/gmock.h>

#include "base/text.hpp"
#include "graphs.hpp"
#include "support/files.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using worlds::GraphPoint;

class GraphFiles : public testing::Test {
 protected:
  std::string mapping_for(const std::string& name, const std::string& text,
                          const std::string& keys) {
    folder.write(name, text);
    return "{file: " + name + keys + "}";
  }
  worlds::Graph read(const std::string& name, const std::string& text,
                     const std::string& keys = "") {
    return graph_from(mapping_for(name, text, keys), 1, folder.path());
  }
  std::string edges(const std::string& name, const std::string& text,
                    const std::string& keys = "") {
    return text_of(read(name, text, keys));
  }
  std::string fault(const std::string& name, const std::string& text,
                    const std::string& keys = "") {
    return faults_of("graph: " + mapping_for(name, text, keys), folder.path());
  }
  std::vector<std::string> notices(const std::string& name, const std::string& text) {
    return notices_of("graph: " + mapping_for(name, text, ""), 1, folder.path());
  }
  std::string kind(const std::string& name, const std::string& text) {
    const worlds::WorldKind* found = worlds::kind_of_file(folder.write(name, text));
    return found == nullptr ? "" : std::string(found->name);
  }

  TempDir folder;
};

TEST_F(GraphFiles, AnEdgeListReadsTheSameHoweverItWasSaved) {
  for (const char* text : {
           "source,target,weight\nS,A,1.5\nA,G,2\n",
           "S,A,1.5\nA,G,2",
           "S A  1.5\n  A G 2 \n",
           "# Roads\nFrom\tTo\tCost\nS\tA\t1.5\n\nA\tG\t2\n",
           "\xEF\xBB\xBF\"Source\";\"Target\";\"Length (km)\"\r\nS;A;1,5\r\n;;\r\nA;G;2\r\n",
           "My roads\n\nid,distance,to,from,\n1,1.5,A,S,\n2,2,G,A,\n",
           "town, other town, dist\nS, A, 1.5\nA, G, 2\n",
           "#roads of town\nS A 1.5\nA G 2\n",
           "% sym weighted\n% 2 3 3\nS A 1.5\nA G 2\n",
       }) {
    EXPECT_EQ(edges("e.csv", text), "S -- A: 1.5\nA -- G: 2\n") << text;
    EXPECT_EQ(kind("e.csv", text), "graph") << text;
  }
}

TEST_F(GraphFiles, AnEdgeListTakesItsCostAndDirectionFromTheScenario) {
  const std::string text = "u,v,minutes,km\nS,\"G, \"\"east\"\"\",5,7\n";
  EXPECT_EQ(edges("e.csv", text, ", cost: km, directed: true"), "S -> G, \"east\": 7\n");
  EXPECT_THAT(notices("e.csv", text),
              testing::IsSupersetOf(
                  {"warning: the edges have no weight, cost, length, dist or distance, so each "
                   "costs 1; set graph.cost to take minutes or km",
                   "note: each edge of the list runs both ways; set graph.directed to true for one "
                   "way"}));
  EXPECT_EQ(fault("e.csv", text, ", cost: minute"),
            "1:28: the file's edges have no 'minute'; did you mean 'minutes'?");
}

TEST_F(GraphFiles, ABadRowGetsItsLineAndCause) {
  const std::string head = "source,target,weight\nS,A,1\n";
  EXPECT_EQ(fault("e.csv", head + "A,G"),
            "e.csv:3:0: this row has 2 fields and the table 3 columns; the file may be cut off");
  EXPECT_EQ(fault("e.csv", head + "A,G,1,5\n"),
            "e.csv:3:0: this row has 4 fields and the table 3 columns; put a field in quotes if it "
            "holds the separator");
  EXPECT_EQ(fault("e.csv", head + "A,G,\"1,250\"\n"),
            "e.csv:3:0: the cost '1,250' is not a number; write it as 1250 or 2.5");
  EXPECT_EQ(fault("e.csv", head + "A,,2\n"), "e.csv:3:0: a node has no name; give it one");
  EXPECT_EQ(fault("e.csv", head + "\"A,G,2\n"),
            "e.csv:3:0: a quote on this line is never closed; close it");
  EXPECT_EQ(
      fault("e.csv", "to,cost\nA,1\n"),
      "e.csv:1:0: the header names only one end of an edge; write it as source,target,weight");
  EXPECT_EQ(fault("e.csv", ""), "1:15: the graph has no nodes; give it at least one edge");
}

TEST_F(GraphFiles, AnEdgeIsNeverLostAsAHeading) {
  const std::string cure =
      " is a node, so this row could be an edge or a heading; begin the file with a header such as "
      "source,target";
  EXPECT_EQ(fault("e.csv", "u,v\nu,x\nv,y\n"), "e.csv:1:0: 'u'" + cure);
  EXPECT_EQ(fault("e.csv", "s,t\ns,u\nu,v\nv,t\n"), "e.csv:1:0: 't'" + cure);
  EXPECT_EQ(fault("e.csv", "Arad,Sibiu,\nSibiu,Fagaras,99\n"), "e.csv:1:0: 'Sibiu'" + cure);
  EXPECT_EQ(edges("e.csv", "source,target\nu,v\nsource,u\n"), "u -- v: 1\nsource -- u: 1\n");
  EXPECT_EQ(edges("e.csv", "Arad\nu,v\nArad,Sibiu\n"), "Arad -- Sibiu: 1\n");
  EXPECT_EQ(edges("e.csv", "#1,#2\n#2,#3\n"), "#1 -- #2: 1\n#2 -- #3: 1\n");
}

TEST_F(GraphFiles, ATableOfAnotherFormIsNotReadAsEdges) {
  const std::string matrix = ",A,B,C\nA,0,1,5\nB,1,0,2\nC,5,2,0\n";
  EXPECT_EQ(kind("e.csv", matrix), "graph");
  EXPECT_EQ(fault("e.csv", matrix),
            "e.csv:1:0: a matrix is not read; give a row for each edge, as from,to,cost");
  for (const char* text : {"A B {}\n", "A B {'weight': 3}\n", "A B {'weight': 3, 'lanes': 2}\n"}) {
    EXPECT_EQ(fault("e.edgelist", text),
              "e.edgelist:1:0: these are NetworkX's attributes; save the graph with "
              "write_weighted_edgelist");
  }
  EXPECT_EQ(fault("e.edges", "A B 1,5\nB C 2,5\n"),
            "e.edges:1:0: spaces or the comma could part this row; write a cost as 1.5, or add a "
            "header");
  for (const char* text : {"3 2\n1 2\n2 3\n", "3 2\nA B 5\nB C 7\n"}) {
    EXPECT_EQ(fault("e.edges", text),
              "e.edges:1:0: this row could count the nodes and edges; remove it, or put a header "
              "such as 'source target' above it if it is an edge");
  }
  EXPECT_EQ(edges("e.edges", "1 2\n2 3\n3 1\n"), "1 -- 2: 1\n2 -- 3: 1\n3 -- 1: 1\n");
}

TEST_F(GraphFiles, ANodeFileTakesADecimalCommaButNotInAPos) {
  for (const char* nodes : {"id;x;y\nS;1,5;2\nG;3;4\n", "id,pos\nS,\"1.5,2\"\nG,\"3,4\"\n"}) {
    folder.write("n.csv", nodes);
    EXPECT_THAT(read("e.csv", "S,G,1\n", ", nodes: n.csv").places,
                ElementsAre(GraphPoint{3, 4}, GraphPoint{1.5, 2}));
  }
}

TEST_F(GraphFiles, AFileBeyondTheLimitsIsRefusedBeforeItFillsTheMemory) {
  EXPECT_EQ(fault("e.csv", "a,b\n" + std::string(20'000, ',') + "c"),
            "e.csv:2:0: this row has more than 16,384 fields; put each row on a line of its own");
  std::string rows;
  for (int row = 0; row <= 2'000'000; ++row) {
    rows += "a\n";
  }
  folder.write("n.csv", rows);
  EXPECT_EQ(fault("e.csv", "S,G,1\n", ", nodes: n.csv"),
            "n.csv:0:0: the graph has more than 2,000,000 nodes; use a part of it");
  std::string names;
  for (int name = 0; name < 710; ++name) {
    names += " n" + std::to_string(name);
  }
  EXPECT_EQ(fault("g.dot", "digraph { {" + names + "} -> {" + names + "} }"),
            "g.dot:0:0: a DOT file holds at most 500,000 nodes and edges together; give a larger "
            "graph as an edge list");
  EXPECT_EQ(edges("g.dot", "digraph { S -> G }"), "S -> G: 1\n");
}

TEST_F(GraphFiles, DotKeepsItsOrderDefaultsDirectionsAndPlaces) {
  const worlds::Graph graph = read("g.dot", R"(/* roads */ digraph {
    edge [weight=4]
    G [pos="3,4!"]; S [pos="0,0"]; "New York" [pos="1,2"]
    S -> {"New York" G}
    G -> S [weight=0.5, dir=both]
    subgraph cluster { "New York" -> G [dir=back] }
  })");
  EXPECT_THAT(split(text_of(graph), '\n'),
              testing::UnorderedElementsAre("S -> New York: 4", "S -> G: 4", "G -- S: 0.5",
                                            "G -> New York: 4", ""));
  EXPECT_EQ(graph.places, (std::vector<GraphPoint>{{3, 4}, {1, 2}, {0, 0}}));
  EXPECT_EQ(edges("g.gv", "graph { B -- C [label=2]; A -- B [label=3]; B -- A [label=1] }",
                  ", cost: label"),
            "B -- C: 2\nA -- B: 3\nB -- A: 1\n");
  EXPECT_THAT(
      notices("g.dot", "graph { S -- A [weight=2]; A -- G }"),
      ElementsAre("warning: 'weight' is missing on 1 edge, where the cost is taken to be 1"));
}

TEST_F(GraphFiles, BadDotGetsItsLineAndLeavesTheParserSound) {
  const std::string cut_off =
      ":0: the file ends inside its graph; it may be cut off, or lack a closing quote or brace";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"graph {\n A -- B\n B -> C }\n",
            "g.dot:3:0: DOT cannot have '->' here; a digraph joins nodes with ->, a graph with --"},
           {"graph {\n A -- B\n B --", "g.dot:3" + cut_off},
           {"graph {\n A -- \"B", "g.dot:2" + cut_off},
           {"graph {\n A -- B /* and", "g.dot:2" + cut_off},
           {"graph {\n A -- 1b }",
            "g.dot:2:0: DOT splits a name that begins with a digit; put it in double quotes"},
           {"graph {\n A -- B [weight=far] }",
            "g.dot:2:17: the cost 'far' is not a number; write it as 1250 or 2.5"},
           {"graph { A } graph { B }", "g.dot:0:0: the file holds 2 graphs; give it one"},
           {"graph { A -- B } /* never closed", ""},
       }) {
    EXPECT_EQ(fault("g.dot", text), message) << text;
    EXPECT_EQ(edges("good.dot", "digraph { S -> G }"), "S -> G: 1\n") << "after " << text;
  }
}

const std::string graphml_streets = R"xml(<?xml version="1.0"?>
<graphml>
  <key id="c" for="graph" attr.name="crs"/><key id="o" for="edge" attr.name="osmid"/>
  <key id="x" for="node" attr.name="x"/><key id="y" for="node" attr.name="y"/>
  <key id="l" for="edge" attr.name="length"><default>7</default></key>
  <key id="n" for="edge" attr.name="name"/><key id="h" for="edge" attr.name="highway"/>
  <key id="g" for="edge" attr.name="geometry"/>
  <graph edgedefault="directed"><data key="c">epsg:4326</data>
    <edge source="1" target="2"><data key="l">120.5</data><data key="h">trunk_link</data>
      <data key="n">['Quai &amp; Port', 'Rue B']</data>
      <data key="g">LINESTRING (7.5 43.5, 7.4 43.3, 7.2 43.1, 7 43)</data></edge>
    <edge source="2" target="1" directed="false"/>
    <node id="1"><data key="x">7</data><data key="y">43</data></node>
    <node id="2"><data key="x">7.5</data><data key="y">43.5</data></node>
  </graph>
</graphml>
)xml";

TEST_F(GraphFiles, GraphmlKeepsWhatOsmnxKnowsOfStreets) {
  const worlds::Graph graph = read("g.graphml", graphml_streets);
  EXPECT_EQ(text_of(graph), "1 -> 2: 120.5\n2 -- 1: 7\n");
  EXPECT_TRUE(graph.geographic);
  EXPECT_EQ(graph.places, (std::vector<GraphPoint>{{7, 43}, {7.5, 43.5}}));
  EXPECT_EQ(
      graph.geography,
      (worlds::Geography{
          .roads = {{{{7.2, 43.1}, {7.4, 43.3}}, "Quai & Port", worlds::RoadKind::motorway}, {}},
          .unit = worlds::CostUnit::metres,
          .credit = "© OpenStreetMap contributors"}));
}

TEST_F(GraphFiles, BadGraphmlGetsItsLineAndCause) {
  EXPECT_THAT(fault("g.graphml", graphml_streets.substr(0, graphml_streets.find("directed=\"f"))),
              testing::MatchesRegex(
                  "g.graphml:12:[0-9]+: the file ends before </graphml>; it may be cut off"));
  EXPECT_EQ(fault("g.graphml",
                  "<graphml><graph><node id='Sibiu'/>\n<edge source='Sibiu' target='Sibu'/>"
                  "</graph></graphml>"),
            "g.graphml:2:2: the target 'Sibu' is not a node of the graph; did you mean 'Sibiu'?");
  EXPECT_EQ(fault("g.graphml", "<graphml><graph><node id='A'/>\n<hyperedge/></graph></graphml>"),
            "g.graphml:2:2: a hyperedge cannot be searched; give edges with two ends");
}

TEST_F(GraphFiles, NodeLinkJsonTakesEdgesOrLinks) {
  const worlds::Graph graph = read("g.json", R"({"graph": {"nodes": 2, "directed": false},
      "edges": [{"source": 1, "target": [0, 1], "extra": {"weight": 9}, "weight": 2.5}],
      "nodes": [{"id": 1, "pos": [0, 1]}, {"id": [0, 1], "pos": [2, 3.5]}], "directed": true})");
  EXPECT_EQ(text_of(graph), "1 -> 0, 1: 2.5\n");
  EXPECT_EQ(graph.places, (std::vector<GraphPoint>{{2, 3.5}, {0, 1}}));
  EXPECT_EQ(edges("g.json", R"({"nodes": [{"name": "S"}, {"name": "G"}],
                                "links": [{"source": 0, "target": 1}]})"),
            "S -- G: 1\n");
}

TEST_F(GraphFiles, BadJsonGetsItsLineAndCause) {
  const std::string head = "{\"nodes\": [{\"id\": \"Arad\"}],\n\"links\": [\n";
  EXPECT_EQ(fault("g.json", head + R"({"source": "Arad", "target": "Arab"}]})"),
            "g.json:3:1: the target 'Arab' is not a node of the graph; did you mean 'Arad'?");
  EXPECT_EQ(fault("g.json", head + R"({"source": "Arad"}]})"),
            "g.json:3:1: this edge has no 'target'; give it one");
  EXPECT_EQ(fault("g.json", head + R"({"source": "Ar)"),
            "g.json:3:14: the file ends inside its JSON; it may be cut off");
}

TEST_F(GraphFiles, DimacsTakesItsPlacesFromTheFileBesideIt) {
  const std::string text = "c a map\np sp 3 2\na 1 2 5\na 2 3 0\n";
  EXPECT_EQ(edges("g.gr", text), "1 -> 2: 5\n2 -> 3: 0\n");
  folder.write("g.co", "c TIGER/Line\np aux sp co 3\nv 1 -73500000 41000000\nv 2 0 0\nv 3 0 1\n");
  const worlds::Graph graph = read("g.gr", text);
  EXPECT_TRUE(graph.geographic);
  EXPECT_EQ(graph.places.at(0), (GraphPoint{-73.5, 41}));
  EXPECT_THAT(spec_of("graph: {file: g.gr}", folder.path())->files(), Contains(folder / "g.co"));
  folder.write("g.co", "v 1 0 0\n");
  EXPECT_EQ(fault("g.gr", text), "g.co:1:0: the file gives no place for node 2; it may be cut off");
  EXPECT_EQ(fault("h.gr", "p sp 3 2\na 1 2 5\n"),
            "h.gr:2:0: the file promises 2 edges and has 1; it may be cut off");
  EXPECT_EQ(fault("h.gr", "p sp 3 1\na 1 4 5\n"),
            "h.gr:2:0: '4' is not a node of the graph; use a number from 1 to 3");
}

TEST_F(GraphFiles, SedgewicksFormatNeedsNoCountOfEdges) {
  for (const char* text : {"3\n2\n0 1 0.5\n1 2 -1", "\n3\n0 1  0.5\n1 2 -1\n"}) {
    EXPECT_EQ(edges("tinyEWD.txt", text), "0 -> 1: 0.5\n1 -> 2: -1\n");
  }
  EXPECT_EQ(edges("tinyG.txt", "3\n1\n0 2\n"), "0 -- 2: 1\n");
  EXPECT_EQ(fault("g.txt", "3\n2\n0 1 0.5\n1 2"),
            "g.txt:4:0: this is not a whole edge; write it as FROM TO COST");
  EXPECT_EQ(fault("g.txt", "3\n2\n0 1 0.5\n"),
            "g.txt:3:0: the file promises 2 edges and has 1; it may be cut off");
}

TEST_F(GraphFiles, OtherFilesAreNotTakenForGraphs) {
  EXPECT_EQ(kind("a.txt", "3\n2\n0 1 4\n1 2 1\n"), "graph");
  EXPECT_EQ(kind("a.txt", "3\n0 1 3\n4 2 5\n7 8 6\n"), "puzzle");
  EXPECT_EQ(kind("a.txt", "2\n1 0\n3 2\n"), "puzzle");
  EXPECT_EQ(kind("a.csv", "0,1,3\n4,2,5\n7,8,6\n"), "puzzle");
  EXPECT_EQ(kind("a.txt", "S . #\n. . G\n"), "grid");
  EXPECT_NE(kind("a.csv", "0,1,0\n0,0,0\n1,1,0\n"), "graph");
  EXPECT_EQ(kind("a.json", R"({"graph": {"edges": ["S -> G"], "nodes": ["A"]}})"), "");
}

}  // namespace
}  // namespace pathreel::test
