#include "pipeline/marking/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "pipeline/failure.hpp"
#include "trace/world_difference.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::pipeline {
namespace {

constexpr trace::Allowances forgiving{.other_lines = true, .unfinished = true};
/// Tools leave these among people's work.
constexpr std::array<std::string_view, 3> tool_folders{"__pycache__", "__MACOSX", "node_modules"};

std::vector<Input> submissions_in(const std::filesystem::path& folder, bool programs) {
  std::vector<Input> found = files_in(folder, {}, [&](const std::filesystem::path& file) {
    const auto is_tool_folder = [](const std::filesystem::path& part) {
      return std::ranges::count(tool_folders, part.string()) > 0;
    };
    const std::filesystem::path below = file.lexically_relative(folder);
    return std::none_of(below.begin(), below.end(), is_tool_folder) &&
           (programs || input_kind(file) == InputKind::trace);
  });
  if (found.empty()) {
    throw InputError(
        fmt::format("the folder '{}' holds no {}", folder.string(),
                    programs ? "file" : "trace; they end in .jsonl, and programs need --run"));
  }
  return found;
}

/// The only run of a trace, or else the one that claims to be the entry.
compare::RunView run_to_mark(const trace::Trace& trace, const search::Entry* entry,
                             const std::string& name) {
  const std::vector<compare::RunView> runs = compare::runs_of(trace);
  if (runs.size() == 1) {
    return runs.front();
  }
  if (const auto run = entry != nullptr ? compare::find_run(runs, entry->id) : std::nullopt) {
    return *run;
  }
  throw InputError(
      fmt::format("{} holds {}{}; give one run in a file", name, counted(std::ssize(runs), "run"),
                  entry != nullptr ? ", and none is called " + in_quotes(entry->id) : ""));
}

std::string variants_seen(const marking::Followed& followed, std::int64_t other_lines) {
  std::vector<std::string> words;
  for (const marking::Variant variant : followed.variants) {
    words.emplace_back(marking::variant_words(variant));
  }
  if (other_lines > 0) {
    words.emplace_back("prints lines that are no records");
  }
  return words.empty() ? "" : "it " + listing(words, "and");
}

/// A hint that takes another reading is not worth holding up the class for.
bool is_quick_to_read(const std::filesystem::path& trace) {
  constexpr std::uintmax_t most_bytes = 5'000'000;
  std::error_code ignored;
  return trace.extension() != ".zst" && file_size(trace, ignored) <= most_bytes;
}

/// A name that no program takes for an option, or looks for on the PATH.
std::string as_argument(const std::filesystem::path& file, bool is_started) {
  const std::string name = file.string();
  return name.starts_with('-') || (is_started && !file.has_parent_path()) ? "./" + name : name;
}

}  // namespace

std::vector<Input> list_submissions(std::span<const std::string> names, const MarkingRules& rules) {
  const bool whole_folders = rules.command && rules.command->mentions("{file}/");
  std::vector<Input> inputs;
  for (const std::string& name : names) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(name, ignored)) {
      inputs.push_back({name});
    } else if (whole_folders) {
      inputs.push_back({name.substr(0, name.find_last_not_of('/') + 1)});
    } else {
      std::ranges::move(submissions_in(name, rules.command.has_value()),
                        std::back_inserter(inputs));
    }
  }
  return inputs;
}

SubmissionMarker::SubmissionMarker(const Assignment& assignment, const MarkingRules& rules)
    : assignment_(assignment), rules_(rules) {
  if (rules.command) {
    scratch_.emplace();
    for (const SetWorld& set : assignment.worlds()) {
      world_texts_.push_back(worlds::kind_of(*set.world).exports.json(*set.world) + '\n');
    }
  }
}

Mark SubmissionMarker::mark(const std::filesystem::path& file, std::size_t world,
                            std::size_t ticket) const {
  if (!rules_.command) {
    return mark_and_explain(file, assignment_.worlds()[world]);
  }
  if (std::error_code ignored; !exists(file, ignored)) {
    return {.grade = Grade::unreadable, .reason = "there is no such file"};
  }
  return mark_program(file, world, ticket);
}

Mark SubmissionMarker::mark_program(const std::filesystem::path& file, std::size_t world,
                                    std::size_t ticket) const {
  const CommandTemplate& command = rules_.command.value();
  const ScratchFolder& scratch = scratch_.value();
  const bool is_started = command.program().find("{file}") != std::string::npos;
  // Each run has its own copy of the world, so that no program can spoil another's.
  const std::filesystem::path copy =
      scratch.write(fmt::format("world-{}.json", ticket), world_texts_[world]);
  const ProgramResult ended = run_program(
      command.fill({{"file", as_argument(file, is_started)}, {"world", copy.string()}}),
      command.mentions("{world}") ? std::string_view() : world_texts_[world], rules_.limits);
  std::error_code ignored;
  remove(copy, ignored);
  if (ended.end == ProgramEnd::not_started && !is_started) {
    throw InputError(fmt::format("{} {}; name a program that is installed in --run",
                                 in_quotes(command.program()), ended.failure));
  }
  if (ended.end != ProgramEnd::exited && ended.end != ProgramEnd::signalled) {
    return {.grade = Grade::failed, .reason = "it " + ended.failure};
  }
  if (ended.out.empty()) {
    return {.grade = ended.failure.empty() ? Grade::unreadable : Grade::failed,
            .reason = "it " + (ended.failure.empty() ? "prints nothing" : ended.failure)};
  }
  const std::filesystem::path output =
      scratch.write(fmt::format("output-{}.jsonl", ticket), ended.out);
  const SetWorld& set = assignment_.worlds()[world];
  Mark mark =
      ended.failure.empty() ? mark_and_explain(output, set) : mark_crash(ended, output, set);
  remove(output, ignored);
  return mark;
}

Mark SubmissionMarker::mark_crash(const ProgramResult& ended, const std::filesystem::path& output,
                                  const SetWorld& set) const {
  Mark mark = mark_trace(output, set, forgiving);
  mark.reason = mark.grade == Grade::wrong ? mark.reason + "; it " : "it ";
  mark.reason += ended.failure;
  mark.grade = Grade::failed;
  return mark;
}

Mark SubmissionMarker::mark_and_explain(const std::filesystem::path& trace,
                                        const SetWorld& set) const {
  Mark mark = mark_trace(trace, set, rules_.allowances);
  if (mark.grade == Grade::legal || !is_quick_to_read(trace)) {
    return mark;
  }
  if (mark.grade == Grade::unreadable && !rules_.allowances.other_lines) {
    Mark forgiven = mark_trace(trace, set, forgiving);
    if (forgiven.grade == Grade::legal) {
      mark.likely = phrase("cause.other_lines");
    }
    mark.run = std::move(forgiven.run);
  }
  if (mark.likely.empty() && assignment_.entry() != nullptr && mark.result &&
      mark.result->expanded == 0) {
    mark.likely = phrase("cause.no_records");
  }
  const bool has_cells = set.world->traits().is_map && set.world->size();
  if (mark.likely.empty() && has_cells) {
    trace::Allowances swapped = rules_.allowances;
    swapped.rows_first = true;
    if (mark_trace(trace, set, swapped).grade == Grade::legal) {
      mark.likely = phrase("cause.swapped_output");
    }
  }
  return mark;
}

Mark SubmissionMarker::mark_trace(const std::filesystem::path& file, const SetWorld& set,
                                  trace::Allowances allowances) const {
  try {
    const auto trace = std::make_shared<const trace::Trace>(
        worlds::read_trace(file, set.world.get(), {}, allowances));
    const compare::RunView view = run_to_mark(
        *trace, assignment_.entry(), rules_.command ? "its output" : "'" + file.string() + "'");
    const marking::Followed followed = set.marker->mark(view);
    Mark mark{.result = view.run->result};
    const bool same_world = !trace::world_difference(*view.world, *set.world);
    if (set.marker->judge() != nullptr && same_world) {
      set.world->price_path(*mark.result, /*any_angle=*/false);
    }
    if (!followed.mistake) {
      mark.reason = variants_seen(followed, trace->lines_passed_over);
      return mark;
    }
    mark.grade = Grade::wrong;
    mark.step = followed.mistake->step;
    mark.reason = followed.mistake->reason;
    mark.likely = allowances.rows_first ? "" : set.marker->explain(view);
    if (rules_.keep_wrong_runs && same_world) {
      mark.run = {trace, view.run};
    }
    return mark;
  } catch (const std::exception&) {
    return {.grade = Grade::unreadable, .reason = unreadable_words(file)};
  }
}

/// For the exception that is being handled.
std::string SubmissionMarker::unreadable_words(const std::filesystem::path& file) const {
  const std::string text = current_failure(file.string()).plain;
  const std::string words = text.substr(0, text.find('\n'));
  // The file that held a program's output is gone before anyone reads this.
  return rules_.command && words.starts_with(file.string())
             ? "output" + words.substr(file.string().size())
             : words;
}

}  // namespace pathreel::pipeline
