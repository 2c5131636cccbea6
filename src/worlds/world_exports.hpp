#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/json.hpp"
#include "trace/trace.hpp"

namespace pathreel::worlds {

/// What a kind of world adds to a search trace of Posthoc.
struct PosthocExports {
  /// The members that tell Posthoc how to draw, each with its comma. Empty if it draws nothing.
  std::string_view views;
  /// Adds what those views need of the world to the first event.
  void (*add_scenery)(const trace::World& world, JsonObject& event);
  /// The node's `id`, as a JSON string: Posthoc takes the number 0 for no id.
  std::string (*node_id)(const trace::World& world, const trace::Run& run, trace::Node node);
};

/// How a kind of world is written for people and for other programs.
struct WorldExports {
  /// For `export --to json`.
  std::string (*json)(const trace::World& world);
  /// For `export --to map`. It is an InputError if a Moving AI map cannot hold such a world.
  std::string (*map)(const trace::World& world, Notices& notices);
  /// The lines that `run --show-map` prints.
  std::string (*text)(const trace::World& world);
  /// The lines that `run --show-path` prints below its heading.
  std::string (*path_text)(const trace::World& world, std::span<const trace::Node> path);
  /// Adds the start, the goal and the size to what `run --json` prints.
  void (*add_ends)(const trace::World& world, JsonObject& json);
  /// A run's `path` in `run --json`.
  std::string (*path_json)(const trace::World& world, std::span<const trace::Node> path);
  /// The columns `x,y,from_x,from_y,board` of one expansion in `export --to steps`.
  std::string (*step_columns)(const trace::World& world, const trace::Run& run,
                              const trace::Event& expansion);
  PosthocExports posthoc;
};

}  // namespace pathreel::worlds
