#include "views/graph/roads/street_shades.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/interrupt.hpp"
#include "paint/panels.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr std::int64_t after_every_step = std::numeric_limits<std::int32_t>::max();
/// Colour would cross this many pieces in the time of the longest run.
constexpr double pieces_a_run = 500;

/// A two-way street may be given as two edges of one shape, of which only one should take colour.
/// This is the other of the two, or else the edge itself.
std::uint32_t way_back(const worlds::Graph& graph, std::uint32_t index) {
  const worlds::GraphEdge& edge = graph.edges[index];
  const worlds::GraphArc* back = edge.both_ways ? nullptr : graph.arc(edge.to, edge.from);
  if (back == nullptr) {
    return index;
  }
  const std::vector<worlds::Road>& roads = graph.geography.roads;
  const bool alike =
      roads.empty() || std::equal(roads[index].bends.begin(), roads[index].bends.end(),
                                  roads[back->edge].bends.rbegin(), roads[back->edge].bends.rend());
  return alike ? back->edge : index;
}

}  // namespace

StreetShades::StreetShades(const SceneContext& context, std::size_t panel, const StreetMap& map,
                           bool at_once)
    : context_(context),
      map_(map),
      scale_(scale_of(context, panel)),
      at_once_(at_once),
      steps_a_piece_(static_cast<double>(longest_run(context)) / pieces_a_run / map.unit),
      playheads_(playheads_in_view(context, panel)),
      arrivals_(map.graph.names.size()) {
  if (!playheads_.empty() && !shares_one_map(context)) {
    const trace::Run& run = *playheads_.front().run;
    replay_.emplace(map.graph, run);
    std::int64_t step = 0;
    for (const trace::Event& event : run.events) {
      if (event.kind == trace::EventKind::expand && (++step, arrivals_[event.node].step == 0)) {
        arrivals_[event.node] = {step, scale_.level(event, run.method, step, 1)};
      }
    }
  }
  restart();
}

void StreetShades::restart() {
  shades_.assign(map_.pieces()->size(), 0);
  edge_shades_.assign(map_.graph.edges.size(), 0);
  times_.assign(map_.graph.names.size(), 0);
  coloured_.assign(map_.graph.edges.size(), false);
  flows_.clear();
  waiting_ = {};
  listed_.fill(std::vector<bool>(map_.graph.names.size()));
  rewind_all(playheads_);
}

void StreetShades::seek(const timeline::Moment& moment) {
  if (have_passed(playheads_, moment)) {
    restart();
  }
  for (Playhead& head : playheads_) {
    check_interrupt();
    for (const std::size_t end = head.events_by(moment); head.events < end; ++head.events) {
      apply(head);
    }
  }
  if (!replay_) {
    return;
  }
  const Playhead& head = playheads_.front();
  const bool over = head.events == head.run->events.size();
  std::erase_if(flows_,
                [&](const Flow& flow) { return pour(flow, over ? after_every_step : head.step); });
  replay_->seek(head.events);
  for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
    const auto index = static_cast<std::size_t>(side);
    std::erase_if(waiting_.at(index), [&](trace::Node node) {
      const bool waits = replay_->state(node, side).status == trace::NodeStatus::frontier;
      listed_.at(index)[node] = waits;
      return !waits;
    });
  }
}

void StreetShades::apply(Playhead& head) {
  const trace::Event& event = head.run->events[head.events];
  if (event.kind == trace::EventKind::expand) {
    ++head.step;
    spread(event, head);
  } else if (event.kind == trace::EventKind::plan && replay_) {
    std::erase_if(flows_, [&](const Flow& flow) { return pour(flow, after_every_step); });
    coloured_.assign(coloured_.size(), false);
  }
  const auto side = static_cast<std::size_t>(event.side);
  if (replay_ && event.node != trace::no_node && !listed_.at(side)[event.node]) {
    listed_.at(side)[event.node] = true;
    waiting_.at(side).push_back(event.node);
  }
}

void StreetShades::spread(const trace::Event& expansion, const Playhead& head) {
  const worlds::Graph& graph = map_.graph;
  const bool heat = scale_.of == GradientScale::Of::times;
  const std::uint32_t times = ++times_[expansion.node];
  const std::uint8_t level =
      replay_ || heat ? scale_.level(expansion, head.run->method, head.step, times) : no_level;
  const worlds::Adjacency& arcs = expansion.side == trace::Side::forward ? graph.out : graph.in;
  for (const worlds::GraphArc& arc : arcs[expansion.node]) {
    const StreetMap::PieceRange range = map_.pieces_of(arc.edge);
    const auto fill = [&](int shade) {
      edge_shades_[arc.edge] = static_cast<std::uint8_t>(shade);
      std::fill_n(shades_.begin() + range.first, range.count, edge_shades_[arc.edge]);
    };
    if (heat || !replay_) {
      // The highest level stays, so that it does not matter in what order runs take their turns.
      fill(std::max<int>(edge_shades_[arc.edge], level + 1));
      continue;
    }
    if (coloured_[arc.edge]) {
      continue;
    }
    coloured_[arc.edge] = true;
    coloured_[way_back(graph, arc.edge)] = true;
    if (at_once_) {
      fill(level + 1);
      continue;
    }
    const Arrival& far = arrivals_[arc.node];
    const bool ahead = far.step > head.step && far.level != no_level && level != no_level;
    const auto steps = static_cast<std::int64_t>(range.count * steps_a_piece_);
    flows_.push_back({arc.edge, graph.edges[arc.edge].from != expansion.node, level,
                      ahead ? far.level : level, head.step,
                      ahead ? std::min(steps, far.step - head.step) : steps});
  }
}

std::vector<std::uint8_t> StreetShades::shades_on(const StreetMap& other) const {
  std::vector<std::uint8_t> shades(other.pieces()->size());
  for (std::uint32_t edge = 0; edge < edge_shades_.size(); ++edge) {
    const StreetMap::PieceRange range = other.pieces_of(edge);
    std::fill_n(shades.begin() + range.first, range.count, edge_shades_[edge]);
  }
  return shades;
}

bool StreetShades::pour(const Flow& flow, std::int64_t step) {
  const StreetMap::PieceRange range = map_.pieces_of(flow.edge);
  const std::int64_t reached = std::min<std::int64_t>(
      range.count, range.count * (step - flow.first_step + 1) / (flow.steps + 1));
  for (std::int64_t index = 0; index < reached; ++index) {
    const double share = (static_cast<double>(index) + 0.5) / range.count;
    shades_[range.first + (flow.backwards ? range.count - 1 - index : index)] =
        static_cast<std::uint8_t>(
            1 + std::lround(flow.near_level + (flow.far_level - flow.near_level) * share));
  }
  return reached == range.count;
}

}  // namespace pathreel::paint::graphs
