#include "views/graph/drawing/callouts.hpp"

#include <algorithm>
#include <numbers>

#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/drawing/edge_layers.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr std::size_t most_callouts = 12;

struct Callout {
  Vec anchor;
  double clearance = 0;
  std::string text;
  Color tone;
  bool solid = false;  ///< Filled with its tone, and not only outlined.
  bool needed = true;  ///< Otherwise it is left out rather than cover a label or a node.
};

Vec middle_of(const Polyline& line) { return without_start(line, length(line) / 2).front(); }

class CalloutList {
 public:
  explicit CalloutList(const GraphFrame& frame) : frame_(frame), theme_(frame.context.theme) {
    add_choices();
    add_faults();
    for (const worlds::GraphPart& part : frame.highlights()) {
      if (part.to == trace::no_node) {
        add_node(part.node, theme_.highlight, !frame.layout.has_names);
      }
    }
    if (frame.explain) {
      add_step();
    }
    const bool roomy = frame.layout.bounds.width >= 24 * frame.layout.text_size;
    if (roomy && !frame.layout.has_names &&
        frame.context.scene.look.layout != story::Layout::bare) {
      add_node(frame.shown.graph.start, theme_.muted, false, false);
      for (const trace::Node goal : frame.shown.graph.goals) {
        add_node(goal, theme_.muted, false, false);
      }
    }
  }

  [[nodiscard]] std::span<const Callout> all() const {
    return std::span(callouts_).first(std::min(callouts_.size(), most_callouts));
  }

 private:
  void add_choices() {
    const std::optional<timeline::Question>& question = frame_.moment.question;
    for (std::size_t i = 0;
         question && question->panel == frame_.panel && i < question->nodes.size(); ++i) {
      const trace::Node node = question->nodes[i];
      if (!frame_.shows(node)) {
        continue;
      }
      const auto side = static_cast<int>(2 * clearance_of(node));
      frame_.picture.choice_areas.push_back({i, box_around(frame_.centre(node), {side, side})});
      if (timeline::has_lettered_choices(*question)) {
        add_node(node, theme_.highlight, true);
      } else if (question->answer.value_or(i) == i) {
        const std::string lacking = lacking_words(node, true);
        named_.push_back(node);
        callouts_.push_back({frame_.centre(node), clearance_of(node),
                             timeline::choice_letter(i) + (lacking.empty() ? "" : " · " + lacking),
                             theme_.highlight, true});
      }
    }
  }

  void add_faults() {
    if (const std::optional<trace::Overestimate> fault = frame_.overestimate()) {
      callouts_.push_back(
          {frame_.centre(fault->node), clearance_of(fault->node),
           phrase("graph.tag.overestimate", {{"h", words::local_cost(fault->h)},
                                             {"cost", words::local_cost(fault->true_cost)}}),
           theme_.warning, false, frame_.explain});
    }
    if (const std::optional<trace::Inconsistency> fault = frame_.inconsistency()) {
      if (const Polyline line = frame_.line(fault->from, fault->to); !line.empty()) {
        callouts_.push_back(
            {middle_of(line), frame_.layout.text_size * 0.8,
             phrase("graph.tag.inconsistency", {{"h", words::local_cost(fault->h_from)},
                                                {"cost", words::local_cost(fault->cost)},
                                                {"next", words::local_cost(fault->h_to)}}),
             theme_.warning, false, frame_.explain});
      }
    }
  }

  void add_step() {
    if (frame_.moment.pace <= most_flashes && frame_.states.current() != trace::no_node) {
      add_node(frame_.states.current(), theme_.current, !frame_.layout.has_names);
    }
    for (const NodeStates::Relaxation& relaxation : frame_.relaxations()) {
      add_node(relaxation.event->node, relaxation_color(frame_, *relaxation.event), false);
    }
    if (!frame_.layout.has_names || frame_.layout.has_costs || !is_weighted(frame_.shown.graph)) {
      return;
    }
    for (const NodeStates::Relaxation& relaxation : frame_.relaxations()) {
      const Move move = move_of(*relaxation.event);
      if (const Link* link = frame_.link(move.from, move.to)) {
        callouts_.push_back({middle_of(link->line), 0, words::local_cost(link->edge.cost),
                             relaxation_color(frame_, *relaxation.event), true, false});
      }
    }
  }

  void add_node(trace::Node node, Color tone, bool needed, bool with_value = true) {
    if (!frame_.shows(node) || std::ranges::find(named_, node) != named_.end()) {
      return;
    }
    named_.push_back(node);
    if (std::string words = lacking_words(node, with_value); !words.empty()) {
      callouts_.push_back(
          {frame_.centre(node), clearance_of(node), std::move(words), tone, false, needed});
    }
  }

  /// Whichever of its name and its value the layout does not show.
  [[nodiscard]] std::string lacking_words(trace::Node node, bool with_value) const {
    const GraphLayout& layout = frame_.layout;
    const trace::Event* arrival = frame_.states.arrival(node);
    const std::string name =
        layout.has_names ? ""
                         : frame_.context.type.ellipsize(one_line(frame_.shown.graph.names[node]),
                                                         layout.bold(), 10 * layout.text_size);
    const std::string value = layout.has_values || arrival == nullptr || !with_value
                                  ? ""
                                  : frame_.values->lettered(*arrival);
    return name + (name.empty() || value.empty() ? "" : ": ") + value;
  }

  [[nodiscard]] double clearance_of(trace::Node node) const {
    return std::max(frame_.radius(node), frame_.context.metrics.small * 0.7) +
           frame_.layout.text_size * 0.3;
  }

  const GraphFrame& frame_;
  const style::Theme& theme_;
  std::vector<trace::Node> named_;
  std::vector<Callout> callouts_;
};

/// What a box would hide: 100 or more for a label, a badge or a labelled node, and less for the
/// rest.
double hidden_by(const GraphFrame& frame, Rect box, std::span<const Rect> labels) {
  const GraphLayout& layout = frame.layout;
  double hidden = 0;
  for (const Rect label : labels) {
    const bool near =
        !intersection(label.inset(-layout.text_size / 3, -layout.text_size / 3), box).empty();
    hidden += intersection(label, box).empty() ? (near ? 12 : 0) : 100;
  }
  for (const Spot badge : layout.badges) {
    hidden += distance_to(badge.centre, box) < badge.radius ? 100 : 0;
  }
  for (std::size_t node = 0; node < layout.centres.size() && !layout.plain; ++node) {
    const bool covers =
        distance_to(layout.centres[node], box) < frame.radius(frame.shown.nodes[node]);
    hidden += covers ? (layout.has_names ? 300 : 4) : 0;
  }
  for (std::size_t link = 0; link < layout.links.size() && layout.has_names; ++link) {
    hidden += passes_through(layout.links[link].line, box) ? 10 : 0;
  }
  // The step's own edges are what the reader is looking at.
  for (const NodeStates::Relaxation& relaxation : frame.relaxations()) {
    const Move move = move_of(*relaxation.event);
    hidden += passes_through(frame.line(move.from, move.to), box) ? 20 : 0;
  }
  return hidden;
}

/// Empty if it finds no place.
Rect place_callout(const GraphFrame& frame, const Callout& callout, Size size,
                   std::span<const Rect> labels, std::span<const Rect> placed) {
  Rect best;
  double least = callout.needed ? HUGE_VAL : 100;
  // Among labels, a line that leads to a far tag would cross some.
  const int rings = callout.needed || !frame.layout.has_names ? 3 : 1;
  for (int notch = 0; notch < (callout.clearance > 0 ? 16 * rings : 1); ++notch) {
    const int far = notch / 16;
    const Rect box = callout.clearance > 0
                         ? box_beside(callout.anchor, callout.clearance + far * size.height * 0.7,
                                      at_angle(std::numbers::pi * (notch / 8.0 - 0.5)), size)
                         : box_around(callout.anchor, size);
    const Rect room = box.inset(-2, -2);
    if (!frame.layout.bounds.contains(room) || std::ranges::any_of(placed, [&](Rect other) {
          return !intersection(other, room).empty();
        })) {
      continue;
    }
    if (const double cost = hidden_by(frame, room, labels) + 8 * far + (notch % 4 == 0 ? 0 : 1);
        cost < least) {
      least = cost;
      best = box;
    }
  }
  return best;
}

}  // namespace

void add_callouts(const GraphFrame& frame, std::size_t first_item) {
  const CalloutList callouts(frame);
  if (callouts.all().empty()) {
    return;
  }
  const SceneContext& context = frame.context;
  std::vector<canvas::Text*> texts;
  std::vector<Rect> labels;
  for (canvas::Item& item : std::span(frame.picture.items).subspan(first_item)) {
    if (auto* text = std::get_if<canvas::Text>(&item.shape)) {
      texts.push_back(text);
      labels.push_back(context.type.bounds(*text).inset(0, text->font.size / 8));
    }
  }
  canvas::Picture tags;
  std::vector<Rect> placed;
  const int size = frame.layout.text_size;
  for (const Callout& callout : callouts.all()) {
    const Size room{text_width(context, callout.text, frame.layout.bold()) + size * 3 / 4,
                    size * 4 / 3};
    const Rect box = place_callout(frame, callout, room, labels, placed);
    if (box.empty()) {
      continue;
    }
    placed.push_back(box);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (!intersection(labels[i], box).empty()) {
        texts[i]->text.clear();
      }
    }
    const Color fill = callout.solid ? callout.tone : pill_tint(callout.tone, frame.colors.ground);
    if (distance_to(callout.anchor, box) > callout.clearance + size / 2.0) {
      const Vec way = unit(centre_of(box) - callout.anchor);
      tags.items.insert(tags.items.begin(),
                        {canvas::Lines{{{callout.anchor + way * (callout.clearance - size * 0.3),
                                         centre_of(box)}},
                                       callout.tone,
                                       1.5},
                         std::nullopt});
    }
    tags.add(canvas::Box{box, fill, size / 3.0, callout.tone, std::max(1, size / 12) * 1.0});
    tags.add(on_middle(context, callout.text, {box.x + box.width / 2, box.y + box.height / 2},
                       frame.layout.bold(), style::ink_on(context.theme, fill),
                       canvas::Align::centre));
  }
  add_all(frame.picture, tags);
}

}  // namespace pathreel::paint::graphs
