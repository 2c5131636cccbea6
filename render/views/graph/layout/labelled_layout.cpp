#include "views/graph/layout/labelled_layout.hpp"

#include <algorithm>
#include <utility>

#include "paint/text_fit.hpp"
#include "views/graph/layout/label_spots.hpp"
#include "views/graph/layout/label_texts.hpp"
#include "views/graph/layout/node_spacing.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Which labels an attempt includes beyond the names, and how good it must be.
struct LabelWish {
  bool values = false;
  bool costs = false;
  int size = 0;
  bool last_resort = false;  ///< The type can get no smaller, so a crowded picture will do.
  bool stacked = false;      ///< A name of several words takes two lines.
  bool tight = false;        ///< No margin is kept for the labels of the outermost nodes.
};

class LabelledLayout {
 public:
  LabelledLayout(const SceneContext& context, const ShownGraph& shown, const GraphShape& shape,
                 Rect area)
      : context_(context),
        shown_(shown),
        shape_(shape),
        area_(area),
        texts_(label_texts(context, shown)),
        links_(links_of(shown)) {}

  [[nodiscard]] bool has_values() const { return !texts_.longest_bare_value.empty(); }

  /// As a last resort it tries each way to save room, until no label lies on an edge.
  [[nodiscard]] std::optional<GraphLayout> best_attempt(LabelWish wish) const {
    const bool stackable = std::ranges::any_of(
        texts_.names, [](const std::string& name) { return name.find(' ') != std::string::npos; });
    std::optional<GraphLayout> best;
    for (int way = 0; way < (!wish.last_resort ? 1 : (stackable ? 4 : 2)); ++way) {
      wish.tight = way % 2 == 1;
      wish.stacked = way >= 2;
      std::optional<GraphLayout> layout = attempt(wish);
      if (layout && (!best || layout->crossed_labels < best->crossed_labels)) {
        best = std::move(layout);
      }
      if (best && best->crossed_labels == 0) {
        break;
      }
    }
    return best;
  }

 private:
  [[nodiscard]] std::optional<GraphLayout> attempt(const LabelWish& wish) const {
    GraphLayout layout{.bounds = area_,
                       .line_width = std::max(1.5, wish.size / 10.0),
                       .head = std::max(9.0, wish.size * 0.72),
                       .text_size = wish.size,
                       .links = links_,
                       .has_names = true,
                       .has_values = wish.values,
                       .has_costs = wish.costs};
    choose_texts(layout, wish.stacked);
    const double share = ink_area(layout) / (1.0 * area_.width * area_.height);
    if (share > (wish.last_resort ? 0.42 : 0.15) || !place_nodes(layout, wish)) {
      return std::nullopt;
    }
    route_links(layout.links, layout.centres, layout.radius, wish.size * 1.7,
                area_.inset(wish.size / 2, wish.size / 2));
    return place_labels(layout, wish) ? std::optional(std::move(layout)) : std::nullopt;
  }

  void choose_texts(GraphLayout& layout, bool stacked) const {
    const int size = layout.text_size;
    int inside = 0;
    for (const std::string& name : texts_.names) {
      inside = std::max(inside, text_width(context_, name, layout.bold()));
    }
    if (inside <= size * 5 / 2) {
      layout.disc = DiscText::name;
    } else if (layout.has_values) {
      layout.disc = DiscText::value;
      inside = text_width(context_, texts_.longest_bare_value, layout.bold());
    }
    const double rim = std::max(size * 0.17, inside / 11.0);
    layout.radius =
        std::ceil(layout.disc == DiscText::nothing
                      ? size * 0.45
                      : std::max(size * 0.95, std::hypot(inside / 2.0, size * 0.42) + rim));
    for (std::size_t node = 0; node < texts_.names.size(); ++node) {
      if (layout.disc != DiscText::name) {
        canvas::Text& name = layout.beside.emplace_back(
            name_label(context_, texts_.names, node, layout.bold(), stacked));
        name.text += texts_.estimates[node].empty() ? "" : "\n" + texts_.estimates[node];
      } else if (layout.has_values) {
        layout.beside.push_back({.text = texts_.named_values[node], .font = layout.bold()});
      }
    }
  }

  [[nodiscard]] Size cost_size(const GraphLayout& layout, const Link& link) const {
    return {text_width(context_, words::local_cost(link.edge.cost), layout.bold()) +
                layout.text_size / 2,
            layout.text_size * 9 / 8 + 1};
  }

  [[nodiscard]] double ink_area(const GraphLayout& layout) const {
    double area = 4 * layout.radius * layout.radius * static_cast<double>(shown_.nodes.size());
    for (const canvas::Text& text : layout.beside) {
      const Size size = ink_size(context_, text);
      area += size.width * size.height;
    }
    for (const Link& link : layout.links) {
      const Size size = layout.has_costs ? cost_size(layout, link) : Size{};
      area += size.width * size.height;
    }
    return area;
  }

  bool place_nodes(GraphLayout& layout, const LabelWish& wish) const {
    const int size = layout.text_size;
    const auto radius = static_cast<int>(layout.radius);
    Size label;
    for (const canvas::Text& text : layout.beside) {
      const Size ink = wish.tight ? Size{} : ink_size(context_, text);
      label = {std::max(label.width, ink.width), std::max(label.height, ink.height)};
    }
    const bool loops = std::ranges::any_of(
        links_, [](const Link& link) { return link.edge.from == link.edge.to; });
    const int rim = radius + (loops ? 3 * size / 2 : size * 3 / 4);
    const Rect inside =
        area_.inset(std::max(rim, std::min(radius + label.width * 2 / 3, area_.width / 9)),
                    std::max(rim, std::min(radius + label.height + size / 2, area_.height / 9)));
    if (inside.width < 0 || inside.height < 0) {
      return false;
    }
    layout.centres = fit_shape(shape_, inside, scale_for_edges(shape_, links_, 13.0 * size));
    // Among a few nodes, one short edge should not make all the type small.
    const double leeway = shown_.nodes.size() <= 12 ? 6 : (wish.last_resort ? 3.5 : 1);
    const NodeSpacing spacing{.any = 2 * layout.radius + size * (layout.beside.empty() ? 0.4 : 0.8),
                              .linked = 2 * layout.radius + size * (layout.has_costs ? 1.9 : 0.7),
                              .arrow = layout.head,
                              .most_moved = shape_.given ? size * leeway : HUGE_VAL};
    return space_nodes(layout.centres, links_, spacing, inside);
  }

  bool place_labels(GraphLayout& layout, const LabelWish& wish) const {
    const int air = std::max(2, layout.text_size / 6);
    LabelSpots spots(layout.centres, layout.radius, layout.links, area_.inset(2 * air, 2 * air),
                     air);
    for (std::size_t node = 0; node < layout.beside.size(); ++node) {
      spots.add_beside_node(node, ink_size(context_, layout.beside[node]));
    }
    for (std::size_t index = 0; index < links_.size() && layout.has_costs; ++index) {
      spots.add_on_link(index, cost_size(layout, links_[index]),
                        links_[index].edge.both_ways ? 0 : layout.head);
    }
    const std::vector<trace::Node> badged = shown_.ends();
    for (const trace::Node node : badged) {
      if (node != trace::no_node) {
        spots.add_on_rim(node, layout.text_size / 2 * 2);
      }
    }
    const std::optional<LabelSpots::Chosen> chosen = spots.choose();
    if (!chosen || chosen->crossed > (wish.last_resort ? 2 + std::ssize(chosen->boxes) / 4 : 0)) {
      return false;
    }
    layout.crossed_labels = chosen->crossed;
    auto box = chosen->boxes.begin();
    for (std::size_t node = 0; node < layout.beside.size(); ++node) {
      layout.pulls.push_back(layout.disc == DiscText::value
                                 ? spots.pull(*chosen, node, layout.centres[node],
                                              layout.radius - layout.empty_radius())
                                 : Point{});
      set_in_box(layout.beside[node], *box++, layout.centres[node]);
    }
    for (std::size_t index = 0; index < links_.size() && layout.has_costs; ++index) {
      layout.links[index].cost = *box++;
    }
    for (const trace::Node node : badged) {
      const Rect badge = node == trace::no_node ? Rect{} : *box++;
      layout.badges.push_back({centre_of(badge), badge.width / 2.0});
    }
    return true;
  }

  /// Words that are shorter than their box stay on the node's side of it.
  static void set_in_box(canvas::Text& text, Rect box, Vec node) {
    const double lean = (centre_of(box).x - node.x) / std::max(1, box.width);
    text.align = lean > 0.4 ? canvas::Align::left
                            : (lean < -0.4 ? canvas::Align::right : canvas::Align::centre);
    text.at = {box.x + (lean > 0.4 ? 0 : (lean < -0.4 ? box.width : box.width / 2)),
               box.y - text.font.size / 8};
  }

  const SceneContext& context_;
  const ShownGraph& shown_;
  const GraphShape& shape_;
  Rect area_;
  LabelTexts texts_;
  std::vector<Link> links_;
};

/// Type that `text_scale` or a phone has enlarged may shrink again, rather than lose a figure.
int smallest_label(const SceneContext& context, int least) {
  const Size frame = context.storyboard.size;
  const int usual = std::max(metrics_for(frame).small, std::min(frame.width, frame.height) / 45);
  const bool enlarged = context.storyboard.for_phone || context.scene.look.text_scale > 1;
  return enlarged && !is_paper(context) && !context.storyboard.print_size ? std::min(least, usual)
                                                                          : least;
}

}  // namespace

std::optional<GraphLayout> labelled_layout(const SceneContext& context, const ShownGraph& shown,
                                           const GraphShape& shape, Rect area, int least) {
  const LabelledLayout layouts(context, shown, shape, area);
  const bool values = layouts.has_values();
  const bool costs = is_weighted(shown.graph);
  const int most = is_paper(context) ? context.metrics.body : context.metrics.heading * 9 / 7;
  // A student who works along needs every figure. Elsewhere some go, to get several labels off
  // edges.
  const bool needs_all = is_paper(context) || context.scene.look.layout == story::Layout::explain;
  std::vector<LabelWish> wishes;
  for (int size = most; size > least; size -= 1 + size / 12) {
    wishes.push_back({values, costs, size});
  }
  const int smallest = needs_all ? smallest_label(context, least) : least;
  for (int size = least; size > smallest; size -= 1 + size / 16) {
    wishes.push_back({values, costs, size, true});
  }
  wishes.push_back({values, costs, smallest, true});
  if (values && costs) {
    wishes.push_back({false, true, least, true});
    wishes.push_back({true, false, least, true});
  }
  if (values || costs) {
    wishes.push_back({false, false, least, true});
  }
  std::optional<GraphLayout> best;
  for (const LabelWish& wish : wishes) {
    const bool complete = wish.values == values && wish.costs == costs;
    const bool worth_keeping = best && (needs_all || (best->complete && best->crossed_labels == 1));
    if (best && (best->crossed_labels == 0 || (worth_keeping && !complete))) {
      break;
    }
    std::optional<GraphLayout> layout = layouts.best_attempt(wish);
    if (layout && (!best || layout->crossed_labels < (complete ? best->crossed_labels : 1))) {
      layout->complete = complete;
      best = std::move(layout);
    }
  }
  return best;
}

}  // namespace pathreel::paint::graphs
