#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "canvas/picture.hpp"
#include "paint/scene_context.hpp"
#include "style/theme.hpp"

namespace pathreel::paint {

/// Nothing that covers much of a map may change more often than this in a second.
inline constexpr double most_flashes = 3;

/// Whether a run at this pace starts afresh more often than that.
bool restarts_would_flash(const trace::RunSummary& summary, double pace);

const trace::World& panel_world(const SceneContext& context, std::size_t panel);
/// Null for a world alone.
const trace::Run* panel_run(const SceneContext& context, std::size_t panel);
/// The panel's own label, or else its run's, or its generator's name.
std::string panel_label(const SceneContext& context, std::size_t panel);
std::vector<std::string> panel_labels(const SceneContext& context);

/// The colour of a panel's entry: the same in every scene, and shared by no other in this one.
Color entry_color(const SceneContext& context, std::size_t panel);

/// The most steps that any of the scene's runs takes.
std::int64_t longest_run(const SceneContext& context);

/// The most cells that the generator of any of its worlds carves.
std::int64_t longest_carving(const SceneContext& context);

/// Whether the scene's view has one map for the whole lineup.
bool shares_one_map(const SceneContext& context);

/// The panels whose runs the view of `panel` shows.
std::vector<std::size_t> panels_in_view(const SceneContext& context, std::size_t panel);

/// The share of an expansion's motion at which the chosen row reaches its node.
inline constexpr double row_arrival = 0.88;

/// The moment as a panel's world and tree show it: a node is not expanded until its row is there.
timeline::Moment moment_in_world(const SceneContext& context, timeline::Moment moment,
                                 std::size_t panel);

/// The value that a picture gives a node: the one that the search picks by.
trace::SortKey shown_key(const trace::Method& method);

/// The colour of a run's path, which warns if that is illegal.
Color path_color(const style::Theme& theme, const trace::Run* run);

/// The part of a result's path that has been traced back from the goal. An illegal one is shown
/// too.
std::span<const trace::Node> traced_nodes(const trace::Run& run,
                                          const timeline::Position& position);

/// The dot that stands for the entry of this colour. In a theme with `shaped_marks`, each of the
/// series has a shape of its own.
canvas::Shape entry_mark(const style::Theme& theme, Color color, canvas::Vec centre, double radius);

}  // namespace pathreel::paint
