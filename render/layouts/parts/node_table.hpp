#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

/// The values that a table of a method's nodes shows, with the one it goes by last.
std::vector<trace::SortKey> shown_keys(const trace::Method& method);
/// "g", "h" or "f"; "depth" for a g that counts moves.
std::string key_heading(trace::SortKey key, const trace::Method& method);
std::string key_text(const trace::Event& event, trace::SortKey key, const trace::Method& method);

/// A run as a student would write it out.
struct StepTable {
  std::vector<std::string> headings;
  /// The step, the node expanded, its values, and last what joins the frontier or improves.
  std::vector<std::vector<std::string>> rows;
};

/// Those of the steps that the panel's run has recorded.
StepTable tabulate_steps(const SceneContext& context, std::size_t panel, story::StepRange steps);

}  // namespace pathreel::paint
