#include "analysis/study/contact_sheet.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"

#include <algorithm>

namespace pathreel::study {
namespace {

constexpr std::size_t most_caption_lines = 2;

// The entries come in the lineup's order. A query that names none gets the first.
std::vector<std::size_t> entries_named(std::span<const RunFigure> figures) {
  std::vector<std::size_t> entries;
  for (const RunFigure& figure : figures) {
    if (entries.size() < most_entries_on_sheet &&
        std::find(entries.begin(), entries.end(), figure.entry) == entries.end()) {
      entries.push_back(figure.entry);
    }
  }
  std::sort(entries.begin(), entries.end());
  return entries.empty() ? std::vector<std::size_t>{0} : entries;
}

// Every entry shows the same figures, so that they can be compared.
std::string caption_of(const MatchedWorld& example, std::span<const RunFigure> figures,
                       std::size_t entry) {
  std::vector<std::size_t> fields;
  std::string caption;
  for (RunFigure figure : figures) {
    if (fields.size() < most_caption_lines &&
        std::find(fields.begin(), fields.end(), figure.field) == fields.end()) {
      fields.push_back(figure.field);
      figure.entry = entry;
      append_part(caption, "\n",
                  translated_key(figure_fields()[figure.field]) + " " +
                      translated(value_text(figure.type, figure.value(example.runs)), "key."));
    }
  }
  return caption;
}

trace::Problem recorded(const MatchedWorld& example, const std::vector<std::size_t>& entries,
                        int threads) {
  Notices unheard;
  trace::Problem problem{example.world_set->build(example.number, unheard), {}};
  std::vector<search::Entry> lineup;
  lineup.reserve(entries.size());
  for (const std::size_t entry : entries) {
    lineup.push_back(example.world_set->lineup[entry]);
  }
  problem.runs = search::run_lineup(lineup, *problem.world, {.record = true, .threads = threads});
  return problem;
}

}  // namespace

ContactSheet contact_sheet(std::span<const MatchedWorld> examples,
                           std::span<const RunFigure> figures, int threads) {
  const std::vector<std::size_t> entries = entries_named(figures);
  ContactSheet sheet;
  std::size_t events = 0;
  for (const MatchedWorld& example : examples.first(std::min(examples.size(), most_on_sheet))) {
    sheet.trace.problems.push_back(recorded(example, entries, threads));
    for (const trace::Run& run : sheet.trace.problems.back().runs) {
      events += run.events.size();
    }
    if (events > most_events_on_sheet) {
      break;
    }
  }
  for (const trace::Run& run : sheet.trace.problems.front().runs) {
    sheet.chart_data.entries.push_back(translated_label(run.label));
  }
  int decimals = 0;
  for (const MatchedWorld& example : examples.first(sheet.trace.problems.size())) {
    decimals = std::max(decimals, decimals_for(example.merit));
  }
  story::SheetData cards;
  for (std::size_t i = 0; i < sheet.trace.problems.size(); ++i) {
    const MatchedWorld& example = examples[i];
    cards.examples.push_back(
        {example.title(),
         example.merit ? value_text(FigureType::number, example.merit, decimals) : "",
         {}});
    for (std::size_t run = 0; run < entries.size(); ++run) {
      sheet.panels.push_back({i, run, sheet.chart_data.entries[run]});
      cards.examples.back().captions.push_back(caption_of(example, figures, entries[run]));
    }
  }
  sheet.chart_data.charts = std::move(cards);
  return sheet;
}

}  // namespace pathreel::study
