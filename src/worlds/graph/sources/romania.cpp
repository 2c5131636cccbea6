#include "worlds/graph/sources/romania.hpp"

#include <array>
#include <string_view>

namespace pathreel::worlds {
namespace {

struct RomanianTown {
  std::string_view name;
  double x;
  double y;
  int to_bucharest;
};

struct RomanianRoad {
  std::string_view from;
  std::string_view to;
  int length;
};

constexpr auto romanian_towns = std::to_array<RomanianTown>({
    {"Arad", 91, 492, 366},     {"Bucharest", 400, 327, 0},  {"Craiova", 253, 288, 160},
    {"Drobeta", 165, 299, 242}, {"Eforie", 562, 293, 161},   {"Fagaras", 305, 449, 176},
    {"Giurgiu", 375, 270, 77},  {"Hirsova", 534, 350, 151},  {"Iasi", 473, 506, 226},
    {"Lugoj", 165, 379, 244},   {"Mehadia", 168, 339, 241},  {"Neamt", 406, 537, 234},
    {"Oradea", 131, 571, 380},  {"Pitesti", 320, 368, 100},  {"Rimnicu Vilcea", 233, 410, 193},
    {"Sibiu", 207, 457, 253},   {"Timisoara", 94, 410, 329}, {"Urziceni", 456, 350, 80},
    {"Vaslui", 509, 444, 199},  {"Zerind", 108, 531, 374},
});

constexpr auto romanian_roads = std::to_array<RomanianRoad>({
    {"Arad", "Zerind", 75},
    {"Arad", "Sibiu", 140},
    {"Arad", "Timisoara", 118},
    {"Bucharest", "Urziceni", 85},
    {"Bucharest", "Pitesti", 101},
    {"Bucharest", "Giurgiu", 90},
    {"Bucharest", "Fagaras", 211},
    {"Craiova", "Drobeta", 120},
    {"Craiova", "Rimnicu Vilcea", 146},
    {"Craiova", "Pitesti", 138},
    {"Drobeta", "Mehadia", 75},
    {"Eforie", "Hirsova", 86},
    {"Fagaras", "Sibiu", 99},
    {"Hirsova", "Urziceni", 98},
    {"Iasi", "Vaslui", 92},
    {"Iasi", "Neamt", 87},
    {"Lugoj", "Timisoara", 111},
    {"Lugoj", "Mehadia", 70},
    {"Oradea", "Zerind", 71},
    {"Oradea", "Sibiu", 151},
    {"Pitesti", "Rimnicu Vilcea", 97},
    {"Rimnicu Vilcea", "Sibiu", 80},
    {"Urziceni", "Vaslui", 142},
});

}  // namespace

GraphDraft romania() {
  GraphDraft draft{.start = "Arad", .goal = "Bucharest", .title = "Romania"};
  for (const RomanianTown& town : romanian_towns) {
    draft.builder.place(draft.builder.node(town.name), {town.x, town.y});
    draft.estimates.emplace(town.name, town.to_bucharest * trace::unit_cost);
  }
  for (const RomanianRoad& road : romanian_roads) {
    draft.builder.add({draft.builder.node(road.from), draft.builder.node(road.to),
                       road.length * trace::unit_cost, true});
  }
  return draft;
}

}  // namespace pathreel::worlds
