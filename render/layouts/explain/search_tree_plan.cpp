#include "layouts/explain/search_tree_plan.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// No card holds more with their labels.
constexpr std::size_t most_labelled_vertices = 150;

struct TreeForm {
  bool downwards = true;
  bool two_lines = false;
  bool roomy = true;  ///< Its levels are so far apart that edges are easy to follow.
};

TreeStage labelled_stage(const SceneContext& context, const SearchTreePlan& plan, Rect box,
                         int size, TreeForm form) {
  const canvas::Font font{size, canvas::Weight::bold};
  TreeStage stage{.downwards = form.downwards, .text_size = size, .two_lines = form.two_lines};
  TreeFrame frame{box, {}, form.downwards};
  std::size_t count = 0;
  for (; count < std::min(plan.names.size(), most_labelled_vertices); ++count) {
    const int words = form.two_lines ? std::max(text_width(context, plan.names[count], font),
                                                text_width(context, plan.values[count], font))
                                     : text_width(context, plan.label(count), font);
    const Size room{std::max(words + size * 5 / 8, size * 4 / 3),
                    form.two_lines ? size * 19 / 8 : size * 4 / 3};
    stage.boxes.push_back(room);
    // Edges run between the levels, and need more room where they must fan out sideways.
    const int between = form.roomy ? size : size / 2;
    const Size footprint = form.downwards
                               ? Size{room.width + size / 3, room.height + between}
                               : Size{room.width + between * 3 / 2, room.height + size / 5};
    frame.footprints.push_back(footprint);
  }
  count = std::min(count, vertices_that_fit(plan.tree, frame));
  stage.boxes.resize(count);
  if (count > 0) {
    stage.centres = place_tree(plan.tree, count, frame, 1.25).centres;
  }
  return stage;
}

TreeStage best_labelled_stage(const SceneContext& context, const SearchTreePlan& plan, Rect box,
                              bool roomy) {
  const bool valued =
      std::ranges::any_of(plan.values, [](const auto& text) { return !text.empty(); });
  const int least = reading_size(context);
  TreeStage best;
  for (const auto& [size, form] : {std::pair(least * 5 / 4, TreeForm{}),
                                   {least * 9 / 8, {}},
                                   {least, {}},
                                   {least, {true, valued}},
                                   {least, {false, false}}}) {
    TreeStage stage =
        labelled_stage(context, plan, box, size, {form.downwards, form.two_lines, roomy});
    if (stage.centres.size() > best.centres.size()) {
      best = std::move(stage);
    }
    if (best.centres.size() == plan.names.size()) {
      break;
    }
  }
  return best;
}

TreeStage dot_stage(const SceneContext& context, const Tree& tree, Rect box) {
  const int pitch = std::max(3, context.metrics.small / 5);
  box = box.inset(pitch, pitch);
  TreeStage best;
  for (const bool downwards : {true, false}) {
    const TreeFrame frame{box, {pitch, pitch}, downwards};
    if (const std::size_t count = vertices_that_fit(tree, frame); count > best.centres.size()) {
      TreePlaces places = place_tree(tree, count, frame, 6);
      best = {.centres = std::move(places.centres),
              .downwards = downwards,
              .dot_radius = places.spare * pitch * 0.4};
    }
  }
  return best;
}

/// Without stages.
SearchTreePlan with_labels(const SceneContext& context, std::size_t panel, Tree tree) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run& run = *panel_run(context, panel);
  const NodeColumn names = view_kind(world).node_columns(world, run).front();
  const trace::SortKey key = shown_key(run.method);
  const bool is_depth = key == trace::SortKey::g && run.method.counts_moves;
  SearchTreePlan plan{std::move(tree)};
  for (const Vertex& vertex : plan.tree.vertices) {
    const bool known = trace::key_value(*vertex.event, key, run.method) != trace::unknown_cost;
    plan.names.push_back(names.text(vertex.event->node));
    plan.values.push_back(known && !is_depth ? key_text(*vertex.event, key, run.method) : "");
  }
  return plan;
}

}  // namespace

std::string SearchTreePlan::label(std::size_t vertex) const {
  const std::string& name = names[vertex];
  if (values[vertex].empty()) {
    return name;
  }
  // Hebrew and Arabic begin with these bytes. Left-to-right marks keep the value on their right.
  const bool from_right = std::ranges::any_of(name, [](char byte) {
    return static_cast<unsigned char>(byte) >= 0xD7 && static_cast<unsigned char>(byte) <= 0xDB;
  });
  const bool numeric = !name.empty() && is_digit(name.back());
  return (from_right ? "\u200e" + name + "\u200e" : name) + (numeric ? ": " : " ") + values[vertex];
}

Size search_tree_size(const SceneContext& context, std::size_t panel, Tree tree) {
  const SearchTreePlan plan = with_labels(context, panel, std::move(tree));
  const canvas::Font font{reading_size(context), canvas::Weight::bold};
  std::map<std::pair<trace::Side, int>, int> levels;
  int widest = 0;
  for (std::size_t i = 0; i < plan.names.size(); ++i) {
    int& width = levels[{plan.tree.vertices[i].event->side, plan.tree.vertices[i].depth}];
    width += text_width(context, plan.label(i), font) + font.size;
    widest = std::max(widest, width);
  }
  return {widest, static_cast<int>(levels.size()) * font.size * 12 / 5};
}

SearchTreePlan plan_search_tree(const SceneContext& context, std::size_t panel, Tree tree,
                                Rect box) {
  SearchTreePlan plan = with_labels(context, panel, std::move(tree));
  const auto holds_all = [&](const TreeStage& stage) {
    return stage.centres.size() == plan.names.size();
  };
  TreeStage roomy = best_labelled_stage(context, plan, box, true);
  if (holds_all(roomy)) {
    plan.stages = {std::move(roomy)};
    return plan;
  }
  // If a closer stage holds the whole tree, it is better that nothing ever moves.
  TreeStage close = best_labelled_stage(context, plan, box, false);
  if (holds_all(close)) {
    plan.stages = {std::move(close)};
    return plan;
  }
  plan.stages = {std::move(roomy), std::move(close), dot_stage(context, plan.tree, box)};
  return plan;
}

}  // namespace pathreel::paint
