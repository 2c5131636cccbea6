#include <fmt/format.h>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/paper/exam_question.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {
namespace {

std::string answer_row(const story::Storyboard& storyboard, const story::Scene& scene,
                       const trace::World& world, const trace::Run& run) {
  const trace::Result& result = run.result;
  const paint::ExamAnswer answer = paint::exam_answer(world, run);
  return fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(storyboard.student), scene.seed,
                     csv_text(run.id), trace::words_for(result.outcome).name, result.expanded,
                     csv_text(answer.order), csv_text(answer.path),
                     result.found() ? std::to_string(result.moves) : "",
                     result.found() ? short_number(result.cost, 9) : "");
}

}  // namespace

void write_answers(const WriteRequest& request, OutputFile& file) {
  // Like every CSV, it is in English.
  const LanguageScope english(nullptr);
  const story::Output& output = request.prepared.output;
  std::string table = "student,seed,id,outcome,expanded,order,path,moves,cost\n";
  for (const story::Storyboard& sheet :
       output.class_sheets.empty() ? std::vector{output.storyboard} : output.class_sheets) {
    for (const story::Scene& scene : sheet.scenes) {
      for (const story::Panel& panel : scene.panels) {
        const trace::Problem& problem = request.prepared.trace.problems[panel.problem];
        if (panel.run && scene.show != story::Show::card && scene.show != story::Show::dashboard) {
          table += answer_row(sheet, scene, *problem.world, problem.runs[*panel.run]);
        }
      }
    }
  }
  file.write(table);
}

}  // namespace pathreel::pipeline
