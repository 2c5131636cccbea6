#include <fmt/format.h>

#include <list>
#include <utility>

#include "analysis/study/study_report.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/study_charts.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::cli {
namespace {

constexpr std::uint64_t most_seeds = 1'000'000'000;

std::optional<study::NumberRange> read_study_seeds(const Arguments& arguments) {
  const auto range = read_seed_range(arguments, "a study", most_seeds);
  return range ? std::optional(study::NumberRange{range->first, range->last}) : std::nullopt;
}

std::optional<study::Query> read_query(const Arguments& arguments) {
  study::Query query{arguments.one("--where"), arguments.one("--best")};
  const std::optional<int> top = arguments.integer("--top", 1, study::most_examples);
  if (!query.where && !query.best) {
    if (top) {
      throw InputError("--top counts examples; add --where or --best");
    }
    return std::nullopt;
  }
  query.top = top ? static_cast<std::size_t>(*top) : query.top;
  return query;
}

/// Rows under one header, printed in large pieces.
class RowStream {
 public:
  explicit RowStream(Console& console) : console_(console) {}

  void add_columns(const study::WorldSet& world_set) {
    csv_.add_columns(world_set.origin_of(0).swept);
  }

  void add(const stats::Origin& origin, std::span<const trace::Run> runs) {
    constexpr std::size_t piece = 1 << 15;
    rows_ += csv_.rows(origin, runs);
    if (rows_.size() >= piece) {
      flush();
    }
  }

  void flush() {
    console_.print(std::exchange(header_due_, false) ? csv_.header() + rows_ : rows_);
    rows_.clear();
  }

 private:
  Console& console_;
  stats::RunCsv csv_;
  std::string rows_;
  bool header_due_ = true;
};

/// The study of one input, from the flags to the reports.
class StudyRun {
 public:
  StudyRun(const pipeline::Input& input, const Arguments& arguments, Console& console,
           RowStream& rows)
      : arguments_(arguments),
        console_(console),
        rows_(rows),
        overrides_(read_overrides(arguments)),
        query_(read_query(arguments)),
        cores_(read_cores(arguments)) {
    overrides_.seed.reset();
    plan_ = pipeline::plan_study(input, overrides_, read_study_seeds(arguments));
    for (const study::WorldSet& world_set : plan_.world_sets) {
      total_ += static_cast<double>(world_set.numbers.count());
      rows.add_columns(world_set);
      if (query_) {
        add_finder(world_set);
      }
    }
    if (arguments.has("--output")) {
      Notices notices;
      charts_.emplace(plan_, arguments.all("--output"), query_.has_value(), cores_, notices);
      console_.notices(notices);
    }
  }

  void run() {
    Notices notices;
    for (const study::WorldSet& world_set : plan_.world_sets) {
      study::check_variety(world_set, notices);
      study::Finder* finder = query_ ? &finders_[studies_.size()] : nullptr;
      studies_.push_back(study::add_up_trials(
          world_set, cores_, [&](const study::Trial& trial) { take(world_set, trial, finder); }));
    }
    console_.end_progress();
    study::add_notices(studies_, notices);
    console_.notices(notices);
    report();
    if (charts_) {
      Notices drawing;
      query_ ? charts_->draw(finders_, *query_, drawing) : charts_->draw(studies_, drawing);
      console_.notices(drawing);
    }
  }

 private:
  void add_finder(const study::WorldSet& world_set) {
    finders_.emplace_back(world_set, *query_);
    if (finders_.back().figures() != finders_.front().figures()) {
      throw InputError("the sweep changes the order of the lineup; fix it with --algorithms");
    }
  }

  void take(const study::WorldSet& world_set, const study::Trial& trial, study::Finder* finder) {
    const bool wanted = finder == nullptr || (finder->add(trial) && !query_->best);
    if (wanted && arguments_.has("--csv")) {
      rows_.add(world_set.origin_of(trial.number), trial.runs);
    }
    console_.progress("Searching", ++done_ / total_);
  }

  void report() {
    const std::vector<study::MatchedWorld> examples =
        study::best_examples(finders_, query_ ? query_->top : 0);
    if (arguments_.has("--csv")) {
      for (std::size_t i = 0; query_ && query_->best && i < examples.size(); ++i) {
        rows_.add(examples[i].world_set->origin_of(examples[i].number), examples[i].runs);
      }
      rows_.flush();
    } else if (arguments_.has("--json")) {
      for (std::size_t i = 0; i < studies_.size(); ++i) {
        console_.print(study::study_json(studies_[i], query_ ? &finders_[i] : nullptr));
      }
    } else if (query_) {
      console_.print(study::examples_table(finders_, *query_, console_.color()));
      if (!examples.empty()) {
        console_.print(
            printable(fmt::format("\nTo watch {}:\n  {}\n", examples[0].title(),
                                  pipeline::render_command_for(plan_, overrides_, examples[0]))));
      }
    } else {
      console_.print(studies_.size() == 1 ? study::study_table(studies_[0], console_.color())
                                          : study::sweep_table(studies_, console_.color()));
    }
  }

  const Arguments& arguments_;
  Console& console_;
  RowStream& rows_;
  scenario::Overrides overrides_;
  std::optional<study::Query> query_;
  int cores_;
  pipeline::StudyPlan plan_;
  std::optional<pipeline::StudyCharts> charts_;
  std::vector<study::Finder> finders_;
  std::vector<study::StudyTotals> studies_;
  double done_ = 0;
  double total_ = 0;
};

int run_study(const Arguments& arguments, Console& console) {
  arguments.exclude("--json", "--csv");
  const std::vector<pipeline::Input> inputs =
      pipeline::without_bases(pipeline::list_inputs(arguments.operands));
  if (inputs.size() > 1 && arguments.has("--output")) {
    throw InputError(
        "-o names one chart, and the folder holds several scenarios; name one of them");
  }
  RowStream rows(console);
  // Every input is read first, so that a mistake shows at once and the CSV has all its columns.
  std::list<StudyRun> studies;
  for (const pipeline::Input& input : inputs) {
    studies.emplace_back(input, arguments, console, rows);
  }
  const bool tables = !arguments.has("--json") && !arguments.has("--csv");
  for (; !studies.empty(); studies.pop_front()) {
    studies.front().run();
    console.print(tables && studies.size() > 1 ? "\n" : "");
  }
  return exit_done;
}

}  // namespace

Command study_command() {
  return {
      .name = "study",
      .operands = "INPUT",
      .summary = "Compare a lineup over many seeds, or find the seed that makes a point",
      .least_operands = 1,
      .most_operands = 1,
      .flags = with_scenario_flags({
          {"--seeds", "A..B", "The seeds to run (default: the scenario's seeds, or 1..100)"},
          {"--json", "", "Print the summary as JSON"},
          {"--csv", "", "Print a row for each run"},
          {"--output", "FILE", "Draw the charts, or the examples as a contact sheet", true, "-o"},
          {"--where", "CONDITION", "Find seeds, as with \"greedy.cost > 1.3 * astar.cost\""},
          {"--best", "NUMBER", "Rank seeds, as by \"dijkstra.expanded - astar.expanded\""},
          {"--top", "N", "List at most N examples (default: 12)"},
          {"--scene", "N", "Study this scene's world and lineup"},
          jobs_flag,
      }),
      .example = "pathreel study race.yaml --seeds 1..1000 -o study.png",
      .run = run_study,
  };
}

}  // namespace pathreel::cli
