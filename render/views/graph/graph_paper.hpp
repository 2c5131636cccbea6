#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "views/view_kinds.hpp"

namespace pathreel::paint::graphs {

/// A graph fits only with every name, value and cost.
std::optional<PaperFit> fit_whole_graph(const SceneContext& context, std::size_t panel, Size room);

/// The nodes that the steps expand, and their neighbours.
std::unique_ptr<WorldPart> make_graph_part(const SceneContext& context, std::size_t panel,
                                           story::StepRange steps);

}  // namespace pathreel::paint::graphs
