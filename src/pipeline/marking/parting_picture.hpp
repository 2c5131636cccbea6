#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "storyboard/storyboard.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// A still of two runs at the moment when they part, for `diff` and for marking.
struct PartingPicture {
  trace::Trace trace;                 ///< The two runs. Their paths are judged before drawing.
  std::optional<std::int64_t> step;   ///< Empty for the end.
  std::vector<trace::Node> disputed;  ///< On a map, both panels keep these in view.
  std::string title;
  std::string reason;
  std::optional<story::Wording> wording;  ///< With its strings read. Empty for English.
};

/// An InputError unless the name is that of a PNG, SVG or PDF. `command` begins the message.
void require_still_name(const std::string& file, std::string_view command);

/// Whether a `--set` changes only how things are drawn.
bool is_about_drawing(const std::string& setting);

/// Of `sets`, those about drawing apply. None of `files` may be one of `inputs`.
void draw_parting(PartingPicture picture, const std::vector<std::string>& files,
                  std::span<const std::string> sets, std::span<const std::filesystem::path> inputs,
                  int threads, Notices& notices);

}  // namespace pathreel::pipeline
