#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "analysis/study/study_totals.hpp"
#include "pipeline/study_plan.hpp"

namespace pathreel::pipeline {

/// The files that the `study` command draws, in the look and size that its scenario gives.
class StudyCharts {
 public:
  /// Whatever would stop the drawing is refused here, before any search.
  StudyCharts(const StudyPlan& plan, const std::vector<std::string>& files, bool sheet, int threads,
              Notices& notices);

  void draw(std::span<const study::StudyTotals> studies, Notices& notices) const;
  /// The best examples as a contact sheet. Without any, nothing is written.
  void draw(std::span<const study::Finder> finders, const study::Query& query,
            Notices& notices) const;

 private:
  void write(story::Output output, const trace::Trace& trace,
             const std::vector<story::Panel>& panels, story::ChartData figures,
             Notices& notices) const;

  std::vector<story::Output> outputs_;
  int threads_;
};

}  // namespace pathreel::pipeline
