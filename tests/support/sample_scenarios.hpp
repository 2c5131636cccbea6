#pragma once

#include <array>

namespace pathreel::test {

/// A scenario for each kind of mark that a map can bear.
inline constexpr std::array sample_scenarios{
    "grid: {generator: city, size: 14}\n",
    "grid: {generator: city, size: 5}\nalgorithms: [astar, greedy]\n",
    "grid: {generator: city, size: 6, diagonal: no-cut}\nalgorithms: [{use: astar, weight: 1.5}]\n",
    "grid: {generator: terrain, size: 21}\nalgorithms: [dijkstra, {use: astar, greed: 100}]\n",
    "grid: {generator: terrain, size: 9}\nalgorithms: [{use: astar, greed: 100}]\n",
    "grid: {generator: lattice, size: 9}\nalgorithms: [iddfs, idastar]\n",
    "grid: {generator: lattice, size: 11}\nalgorithms: [iddfs]\nsearch: {record: 60}\n",
    "grid: {generator: prim, size: 15}\nalgorithms: [bidirectional-bfs, bidirectional-astar]\n"
    "look: {walls: thin, carving: before}\n",
    "grid: {generator: division, size: 16}\nlook: {carving: only}\n",
    "grid: {generator: caves, size: 24, diagonal: no-cut}\nalgorithms: [jps, theta]\n",
    "grid: {generator: lattice, size: 7, diagonal: no-cut}\nalgorithms: [jps, theta]\n",
    "grid: {generator: empty, size: 9, guards: [{patrol: [[4, 0], [4, 8]]}],\n"
    "       changes: [{after: 2, wall: [6, 6]}]}\nalgorithms: [dstar-lite, astar]\n",
    "grid: {generator: empty, size: 7, changes: [{after: 1, wall: [[3, 3], [0, 4]]},\n"
    "       {after: 3, clear: [3, 3]}]}\nalgorithms: [astar, bfs]\nlook: {view: lineup-heat}\n",
    "grid: {generator: empty, size: 12, goals: [[9, 2], [2, 9], [10, 10]]}\nalgorithms: [astar]\n",
    "grid: {generator: city, size: 14}\nlook: {view: tree}\n",
    "grid: {generator: city, size: 14}\nlook: {color_by: h}\n",
    "grid: {generator: lattice, size: 9}\nalgorithms: [iddfs, bfs]\nlook: {view: heat}\n",
    "grid: {generator: city, size: 14}\nlook: {view: lineup_heat}\n",
    "grid: {generator: city, size: 14}\nlook: {view: paths}\n",
    "grid: {generator: city, size: 8}\nlook: {layout: bare}\n",
    "grid: {map: \"S.#..\\n..#..\\n..#.G\"}\n",
};

}  // namespace pathreel::test
