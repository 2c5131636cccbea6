#include "analysis/marking/recorded.hpp"

#include <fmt/format.h>

#include "base/input_file.hpp"
#include "support/files.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::marking {

Recorded::Recorded(const std::string& yaml)
    : job(scenario::load(scenario::parse_yaml(decode_text("a.yaml", yaml)), "a", ".", {}).front()) {
  const scenario::ProblemSpec& spec = job.problems.front();
  Notices notices;
  trace.problems.push_back({spec.world->build(spec.seed, true, notices), {}});
  search::check_lineup(spec.lineup, world(), notices);
  trace.problems.front().runs = search::run_lineup(spec.lineup, world(), {});
}

trace::Trace Recorded::read(std::string_view lines) const {
  test::TempDir folder;
  return worlds::read_trace(folder.write("theirs.jsonl", lines), &world());
}

std::string Recorded::mark(const compare::RunView& view, bool strict) const {
  const auto mistake = Marker(job.problems.front().lineup.front(), world(),
                              strict ? Standard::strict : Standard::any_ties)
                           .mark(view)
                           .mistake;
  return mistake ? fmt::format("{}: {}", mistake->step, mistake->reason) : "legal";
}

std::string Recorded::mark(std::string_view lines, bool strict) const {
  const trace::Trace theirs = read(lines);
  return mark(compare::runs_of(theirs).front(), strict);
}

}  // namespace pathreel::marking
