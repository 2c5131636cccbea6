#include "worlds/graph/roads/road_network.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

/// The straight part of a road between two of the extract's nodes.
struct RoadPiece {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  const RoadRule* rule = nullptr;
  bool joined = false;  ///< It is part of an edge already.

  [[nodiscard]] bool both_ways() const { return rule->direction == RoadDirection::both; }
  [[nodiscard]] std::uint32_t beyond(std::uint32_t node) const { return node == from ? to : from; }
};

/// The pieces that meet at one node. Only where there are two does it matter which they are.
struct PieceMeeting {
  std::array<std::uint32_t, 2> pieces{};
  std::uint32_t count = 0;
  bool kept = false;
};

class RoadJoiner {
 public:
  RoadJoiner(const OsmExtract& extract, CostUnit unit, const std::optional<GeoBox>& box)
      : extract_(&extract), unit_(unit), box_(box), meetings_(extract.nodes.size()) {}

  void add(const OsmRoad& road) {
    const OsmNode* before = nullptr;
    for (const OsmId id : road.nodes) {
      const OsmNode* node = extract_->find(id);
      node = node != nullptr && (!box_ || box_->contains(node->place)) ? node : nullptr;
      if (before != nullptr && node != nullptr && before != node) {
        const bool backward = road.rule.direction == RoadDirection::backward;
        add({index_of(backward ? node : before), index_of(backward ? before : node), &road.rule});
      }
      before = node;
    }
  }

  void keep(OsmId id) {
    if (const OsmNode* node = extract_->find(id)) {
      meetings_[index_of(node)].kept = true;
    }
  }

  GraphDraft join() && {
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      const RoadPiece& piece = pieces_[index];
      if (!piece.joined && !is_bend(piece.from)) {
        add_edge(piece.from, index);
      } else if (!piece.joined && piece.both_ways() && !is_bend(piece.to)) {
        add_edge(piece.to, index);
      }
    }
    // What is left are rings that no other road meets.
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
      if (!pieces_[index].joined) {
        meetings_[pieces_[index].from].kept = true;
        add_edge(pieces_[index].from, index);
      }
    }
    return std::move(draft_);
  }

 private:
  [[nodiscard]] std::uint32_t index_of(const OsmNode* node) const {
    return static_cast<std::uint32_t>(node - extract_->nodes.data());
  }
  [[nodiscard]] GraphPoint place(std::uint32_t node) const { return extract_->nodes[node].place; }

  void add(const RoadPiece& piece) {
    for (const std::uint32_t node : {piece.from, piece.to}) {
      PieceMeeting& meeting = meetings_[node];
      meeting.pieces.at(meeting.count++ % 2) = static_cast<std::uint32_t>(pieces_.size());
    }
    pieces_.push_back(piece);
  }

  /// Whether whoever comes to the node can only go on.
  [[nodiscard]] bool is_bend(std::uint32_t node) const {
    const PieceMeeting& meeting = meetings_[node];
    if (meeting.kept || meeting.count != 2) {
      return false;
    }
    const RoadPiece& one = pieces_[meeting.pieces[0]];
    const RoadPiece& other = pieces_[meeting.pieces[1]];
    return one.beyond(node) != other.beyond(node) && one.both_ways() == other.both_ways() &&
           (one.both_ways() || (one.to == node) != (other.to == node));
  }

  trace::Node junction(std::uint32_t node) {
    if (draft_.builder.names().size() == max_graph_nodes) {
      refuse_large_extract(counted(max_graph_nodes, "junction"), box_.has_value());
    }
    const trace::Node added = draft_.builder.node(std::to_string(extract_->nodes[node].id));
    draft_.builder.place(added, place(node));
    return added;
  }

  /// Follows a piece from a junction to the next. The edge takes the kind and the name of its
  /// longest road, of those with a name if there are any.
  void add_edge(std::uint32_t start, std::uint32_t index) {
    check_interrupt();
    Road road;
    std::map<const RoadRule*, double> lengths;
    double cost = 0;
    std::uint32_t node = start;
    while (true) {
      RoadPiece& piece = pieces_[index];
      piece.joined = true;
      const double metres = great_circle_metres(place(piece.from), place(piece.to));
      lengths[piece.rule] += metres;
      cost += unit_ == CostUnit::seconds ? metres / piece.rule->metres_a_second : metres;
      node = piece.beyond(node);
      if (!is_bend(node)) {
        break;
      }
      road.bends.push_back(place(node));
      const auto& both = meetings_[node].pieces;
      index = both[0] == index ? both[1] : both[0];
    }
    const RoadRule& longest = *std::ranges::max_element(lengths, {}, [](const auto& pair) {
                                 return std::pair(!pair.first->name.empty(), pair.second);
                               })->first;
    road.name = longest.name;
    road.kind = longest.kind;
    draft_.geography.roads.push_back(std::move(road));
    // Sines differ between libraries in their last bits, and a trace must not. Rounding up keeps
    // an edge from being shorter than the straight line.
    const double rounded = std::min(std::ceil(cost * 1000) / 1000, max_graph_cost);
    draft_.builder.add({junction(start), junction(node), graph_cost(rounded).value_or(0),
                        pieces_[index].both_ways()});
  }

  const OsmExtract* extract_;
  CostUnit unit_;
  std::optional<GeoBox> box_;
  std::vector<RoadPiece> pieces_;
  std::vector<PieceMeeting> meetings_;
  GraphDraft draft_;
};

}  // namespace

GraphDraft road_network(const OsmExtract& extract, CostUnit unit, std::span<const OsmId> kept,
                        const std::optional<GeoBox>& box) {
  RoadJoiner joiner(extract, unit, box);
  for (const OsmRoad& road : extract.roads) {
    joiner.add(road);
  }
  for (const OsmId id : kept) {
    joiner.keep(id);
  }
  return std::move(joiner).join();
}

}  // namespace pathreel::worlds
