#pragma once

#include <string>

#include "layouts/paper/booklet.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

/// A run's expansions and its path, each a list that is parted by semicolons.
struct ExamAnswer {
  std::string order;  ///< It ends in "…" where the run is longer than any worksheet.
  std::string path;   ///< Its nodes, or where the world is no map, its moves. Empty without one.
};

ExamAnswer exam_answer(const trace::World& world, const trace::Run& run);

/// For each entry a short question: the order of expansion, the path and its cost. A key fills
/// them in.
void write_exam_questions(Booklet& booklet, const SceneContext& context,
                          const timeline::Timeline& timeline);

}  // namespace pathreel::paint
