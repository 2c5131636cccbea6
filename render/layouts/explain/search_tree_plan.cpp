#include "layouts/explain/search_tree_plan.hpp"

#include <algorithm>
#include <utility>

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
    const Size footprint = form.downwards ? Size{room.width + size / 3, room.height + size / 2}
                                          : Size{room.width + size * 3 / 4, room.height + size / 5};
    frame.footprints.push_back(footprint);
  }
  count = std::min(count, vertices_that_fit(plan.tree, frame));
  stage.boxes.resize(count);
  if (count > 0) {
    stage.centres = place_tree(plan.tree, count, frame, 1.25).centres;
  }
  return stage;
}

TreeStage best_labelled_stage(const SceneContext& context, const SearchTreePlan& plan, Rect box) {
  const bool valued =
      std::ranges::any_of(plan.values, [](const auto& text) { return !text.empty(); });
  const int least = reading_size(context);
  TreeStage best;
  for (const auto& [size, form] : {std::pair(least * 5 / 4, TreeForm{}),
                                   {least * 9 / 8, {}},
                                   {least, {}},
                                   {least, {true, valued}},
                                   {least, {false, false}}}) {
    TreeStage stage = labelled_stage(context, plan, box, size, form);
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

}  // namespace

SearchTreePlan plan_search_tree(const SceneContext& context, std::size_t panel, Tree tree,
                                Rect box) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run& run = *panel_run(context, panel);
  const NodeColumn names = view_kind(world).node_columns(world, run).front();
  const trace::SortKey key =
      run.method.width > 0 ? trace::SortKey::h : words::leading_key(run.method);
  const bool is_depth = key == trace::SortKey::g && run.method.counts_moves;
  SearchTreePlan plan{std::move(tree)};
  for (const Vertex& vertex : plan.tree.vertices) {
    const bool known = trace::key_value(*vertex.event, key, run.method) != trace::unknown_cost;
    plan.names.push_back(names.text(vertex.event->node));
    plan.values.push_back(known && !is_depth ? key_text(*vertex.event, key, run.method) : "");
  }
  plan.labelled = best_labelled_stage(context, plan, box);
  if (plan.labelled.centres.size() < plan.names.size()) {
    plan.dots = dot_stage(context, plan.tree, box);
  }
  return plan;
}

}  // namespace pathreel::paint
