#include "views/graph/node_states.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "paint/panels.hpp"
#include "trace/samples.hpp"

namespace pathreel::paint::graphs {

NodeStates::NodeStates(const SceneContext& context, std::size_t panel)
    : context_(context),
      panel_(panel),
      scale_(scale_of(context, panel)),
      playheads_(playheads_in_view(context, panel)),
      expansions_(worlds::graph_of(panel_world(context, panel)).names.size()) {
  if (!playheads_.empty() && !shares_one_map(context)) {
    replay_.emplace(panel_world(context, panel), *playheads_.front().run);
    const trace::Method& method = playheads_.front().run->method;
    const bool copies = method.tree_search() && method.frontier != trace::FrontierKind::path;
    cheapest_.resize(copies ? expansions_.size() : 0);
  }
}

void NodeStates::seek(const timeline::Moment& moment) {
  if (have_passed(playheads_, moment)) {
    std::ranges::fill(expansions_, Expansions{});
    std::ranges::fill(cheapest_, nullptr);
    round_ = 0;
    relaxations_.clear();
    rewind_all(playheads_);
  }
  for (Playhead& head : playheads_) {
    check_interrupt();
    for (const std::size_t end = head.events_by(moment); head.events < end; ++head.events) {
      apply(head);
    }
  }
  if (replay_) {
    settle(moment);
  }
}

void NodeStates::apply(Playhead& head) {
  using trace::EventKind;
  const trace::Event& event = head.run->events[head.events];
  if (event.kind == EventKind::push && !cheapest_.empty() &&
      (cheapest_[event.node] == nullptr || event.g < cheapest_[event.node]->g)) {
    cheapest_[event.node] = &event;
  }
  switch (event.kind) {
    case EventKind::expand: {
      Expansions& node = expansions_[event.node];
      ++node.times;
      node.round = round_;
      // Where several runs share a map, only their count is the same in whatever order they come.
      if (replay_ || scale_.of == GradientScale::Of::times) {
        node.level = scale_.level(event, head.run->method, ++head.step, node.times);
      }
      relaxations_.clear();
      break;
    }
    case EventKind::iteration:
    case EventKind::plan:
      round_ += replay_ ? 1 : 0;
      std::ranges::fill(cheapest_, nullptr);
      [[fallthrough]];
    case EventKind::pass:
      relaxations_.clear();
      break;
    case EventKind::push:
    case EventKind::improve:
    case EventKind::reopen:
    case EventKind::cut:
    case EventKind::discard:
      if (replay_ && event.parent != trace::no_node) {
        replay_->seek(head.events);
        const bool betters = event.kind == EventKind::improve || event.kind == EventKind::reopen;
        relaxations_.push_back(
            {&event, betters ? replay_->arrival(event.node, event.side) : nullptr});
      }
      break;
    default:
      break;
  }
}

void NodeStates::settle(const timeline::Moment& moment) {
  const trace::Run& run = *playheads_.front().run;
  const trace::RunSummary& summary = context_.summaries.of(&run);
  const timeline::Position& position = moment.panels.at(panel_);
  replay_->seek(playheads_.front().events);
  hurried_ = !position.finished && restarts_would_flash(summary, moment.pace);
  const trace::Sample* sample = trace::latest_sample(run, position.step);
  if (position.finished || hurried_) {
    current_ = trace::no_node;
  } else if (sample != nullptr && position.step > summary.steps) {
    current_ = sample->node;
  } else {
    current_ = replay_->current() == nullptr ? trace::no_node : replay_->current()->node;
  }
}

NodeMark NodeStates::operator[](trace::Node node) const {
  const Expansions& expansions = expansions_[node];
  NodeMark mark{.level = expansions.level};
  if (expansions.times > 0) {
    // Heat adds up over the whole run.
    const bool old = expansions.round < round_ && scale_.of != GradientScale::Of::times;
    mark.fill = old && !hurried_ ? NodeFill::earlier : NodeFill::expanded;
  }
  if (!replay_) {
    return mark;
  }
  const trace::NodeStatus status = replay_->state(node).status;
  if (status == trace::NodeStatus::frontier) {
    mark.rim = NodeRim::frontier;
  } else if (replay_->state(node, trace::Side::backward).status == trace::NodeStatus::frontier) {
    mark.rim = playheads_.front().run->method.two_sided ? NodeRim::backward : NodeRim::frontier;
  } else if (status == trace::NodeStatus::cut && !hurried_) {
    mark.rim = NodeRim::cut;
  }
  return mark;
}

const trace::Event* NodeStates::arrival(trace::Node node, trace::Side side) const {
  if (!replay_) {
    return nullptr;
  }
  if (cheapest_.empty() || side == trace::Side::backward || cheapest_[node] == nullptr) {
    return replay_->arrival(node, side);
  }
  const trace::Event* expansion = replay_->current();
  return node == current_ && expansion != nullptr && expansion->node == node ? expansion
                                                                             : cheapest_[node];
}

const trace::Event* NodeStates::arrival(trace::Node node) const {
  const trace::Event* forward = arrival(node, trace::Side::forward);
  const trace::Event* backward = arrival(node, trace::Side::backward);
  return forward == nullptr || (backward != nullptr && backward > forward) ? backward : forward;
}

}  // namespace pathreel::paint::graphs
