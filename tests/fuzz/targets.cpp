#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/marking/marker.hpp"
#include "analysis/study/expression_parser.hpp"
#include "base/input_file.hpp"
#include "base/programs/program.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "cli/job_arguments.hpp"
#include "language/catalogue.hpp"
#include "language/pattern.hpp"
#include "language/phrase.hpp"
#include "pipeline/homework/roster.hpp"
#include "pipeline/job_trace.hpp"
#include "scenario/extends.hpp"
#include "scenario/yaml/yaml_reader.hpp"
#include "search/lineup.hpp"
#include "support/files.hpp"
#include "timeline/timeline.hpp"
#include "words/for_the_ear.hpp"
#include "words/formula_reader.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

TempDir& fuzz_folder() {
  static TempDir folder;
  return folder;
}

/// Large work is legal, and would only slow the search for faults.
bool is_small(const trace::Trace& trace) {
  return std::all_of(trace.problems.begin(), trace.problems.end(), [](const auto& problem) {
    if (const auto* graph = worlds::as_graph(*problem.world)) {
      return graph->names.size() <= 20;
    }
    const auto* grid = worlds::as_grid(*problem.world);
    return grid != nullptr ? grid->cells.size() <= 64 && grid->patience <= 200
                           : worlds::puzzle_of(*problem.world).start.size() <= 4;
  });
}

bool asks_for_much(const Value& value) {
  const auto is_large = [](const std::string& text) {
    int digits = 0;
    return std::any_of(text.begin(), text.end(), [&](char c) {
      digits = c >= '0' && c <= '9' ? digits + 1 : 0;
      return digits >= 3;
    });
  };
  return is_large(value.text) ||
         std::any_of(value.items.begin(), value.items.end(), asks_for_much) ||
         std::any_of(value.members.begin(), value.members.end(), [](const Member& member) {
           return member.key != "map" && member.key != "video" && asks_for_much(member.value);
         });
}

void time_outputs(const scenario::Job& job, const trace::Trace& trace) {
  for (const scenario::OutputSpec& spec : job.outputs) {
    Notices notices;
    const timeline::Timeline timeline(trace, spec.output.storyboard, notices);
    static_cast<void>(timeline.frame(timeline.frame_count() / 2));
    static_cast<void>(timeline.subtitles());
  }
}

void use_scenario(std::string_view bytes) {
  const auto jobs = pipeline::load_jobs({fuzz_folder().write("input.yaml", bytes)}, {});
  const scenario::Job& job = jobs.front().job;
  if (asks_for_much(job.document)) {
    return;
  }
  Notices notices;
  trace::Trace trace = pipeline::build_worlds(job, true, notices);
  if (is_small(trace)) {
    pipeline::run_searches(job, {}, trace);
    time_outputs(job, trace);
  }
}

/// A word to a line, after `pathreel render`. Its overrides are laid over a scenario.
void use_arguments(std::string_view bytes) {
  static const auto file = fuzz_folder().write(
      "lesson.yaml",
      "grid: {generator: city, size: 6}\nalgorithms: [bfs, {use: astar, weight: 2}]\n"
      "scenes: [{title: One, show: card}, {cues: [{at: 2, say: Here}]}]\noutputs: [a.mp4, "
      "b.png]\n");
  const auto render = std::find_if(cli::commands().begin(), cli::commands().end(),
                                   [](const auto& command) { return command.name == "render"; });
  const auto words = split(bytes, '\n');
  const cli::Arguments arguments = cli::parse_arguments(*render, {words.begin(), words.end()});
  scenario::Overrides overrides = cli::read_overrides(arguments);
  overrides.files = arguments.all("--output");
  static_cast<void>(pipeline::load_jobs({file}, overrides));
}

/// A mapping with one key, whose value is the name of a file of these bytes.
Value naming_file(std::string_view key, const std::string& name, std::string_view bytes) {
  fuzz_folder().write(name, bytes);
  Value mapping;
  mapping.set(key, Value::string(name));
  return mapping;
}

trace::SharedWorld build_world(std::string_view key, const Value& mapping) {
  Errors errors;
  const auto read = worlds::kind_named(key)->source.read;
  const auto spec = read(mapping, fuzz_folder().path(), errors);
  errors.throw_if_any();
  Notices notices;
  trace::SharedWorld world = spec->build(1, false, notices);
  static_cast<void>(spec->resolved(*world, true));
  return world;
}

/// The first byte picks the file's extension, and with it the reader.
void use_map(std::string_view bytes) {
  static const std::map<char, std::string> extensions{{'m', ".map"}, {'s', ".scen"}, {'l', ".lay"},
                                                      {'g', ".pgm"}, {'y', ".yaml"}, {'p', ".png"}};
  if (!exists(fuzz_folder() / "a.map")) {
    fuzz_folder().write("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n");
    fuzz_folder().write("a.pgm", "P2 3 2 255 254 254 254 254 0 254\n");
  }
  const auto known = extensions.find(bytes.empty() ? 't' : bytes.front());
  const std::string name = "map" + (known == extensions.end() ? ".txt" : known->second);
  build_world("grid", naming_file("file", name, bytes.substr(bytes.empty() ? 0 : 1)));
}

/// A table or a drawn maze, which is then reduced and has its walls thickened.
void use_maze(std::string_view bytes) {
  Value mapping = naming_file("file", "maze.txt", bytes);
  static_cast<void>(worlds::kind_of_file(fuzz_folder() / "maze.txt"));
  mapping.set("reduce", Value::flag(true));
  mapping.set("inflate", Value::number(bytes.ends_with("\n\n") ? 1.5 : 0));
  build_world("grid", mapping);
}

void use_puzzle(std::string_view bytes) {
  build_world("puzzle", naming_file("file", "puzzle.txt", bytes));
}

/// The first byte picks the reader, as it does for a map. After a form feed come DIMACS's places.
void use_graph(std::string_view bytes) {
  static const std::map<char, std::string> extensions{
      {'c', ".csv"}, {'d', ".dot"}, {'x', ".graphml"}, {'j', ".json"}, {'g', ".gr"}, {'o', ".osm"}};
  const auto known = extensions.find(bytes.empty() ? 't' : bytes.front());
  const std::string name = "graph" + (known == extensions.end() ? ".txt" : known->second);
  const std::vector<std::string_view> parts = split(bytes.substr(bytes.empty() ? 0 : 1), '\f');
  std::filesystem::remove(fuzz_folder() / "graph.co");
  if (parts.size() > 1) {
    fuzz_folder().write("graph.co", parts[1]);
  }
  const Value mapping = naming_file("file", name, parts[0]);
  static_cast<void>(worlds::kind_of_file(fuzz_folder() / name));
  build_world("graph", mapping);
}

Value edge_lines(std::string_view lines) {
  Value edges = Value::list();
  for (const std::string_view line : split(trim(lines), '\n')) {
    edges.items.push_back(Value::string(std::string(line)));
  }
  return edges;
}

/// A typed edge to a line. After a form feed comes a file of nodes.
void use_edges(std::string_view bytes) {
  const std::vector<std::string_view> parts = split(bytes, '\f');
  Value mapping = parts.size() > 1 ? naming_file("nodes", "nodes.csv", parts[1]) : Value();
  mapping.set("edges", edge_lines(decode_text("edges", std::string(parts[0]))->text));
  build_world("graph", mapping);
}

/// Form feeds part a scenario from the files `1.yaml` and `more/2.yaml`, which it may extend.
void use_extends(std::string_view bytes) {
  std::vector<std::string_view> parts = split(bytes, '\f');
  parts.resize(3);
  fuzz_folder().write("1.yaml", parts[1]);
  fuzz_folder().write("more/2.yaml", parts[2]);
  const std::filesystem::path file = fuzz_folder().write("0.yaml", parts[0]);
  static_cast<void>(scenario::ancestry_of(file));
  static_cast<void>(scenario::load_file(file, {}));
}

void use_command(std::string_view bytes) {
  static_cast<void>(CommandTemplate(bytes, "--run").fill({{"file", "a {world}"}, {"world", ""}}));
}

/// A student's output, read and marked leniently. The first byte picks the world and the search.
void use_submission(std::string_view bytes) {
  static const std::array<trace::SharedWorld, 2> worlds{
      build_world("grid", naming_file("file", "set.txt", "S.m\n.#.\n..G\n")),
      build_world("graph", naming_file("file", "set.csv", "S,A,1\nS,B,4\nA,B,1\nB,G,2\n"))};
  constexpr std::array algorithms{"astar", "bfs", "dfs", "dijkstra", "iddfs"};
  const std::size_t choice = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front() - '0');
  const trace::World& world = *worlds.at(choice % worlds.size());
  const search::Entry entry =
      search::entry_for(Value::string(algorithms.at(choice % algorithms.size())), world).value();
  const auto file = fuzz_folder().write("output.jsonl", bytes.substr(bytes.empty() ? 0 : 1));
  const marking::Marker marker(entry, world, marking::Standard::lenient);
  for (const bool rows_first : {false, true}) {
    const trace::Trace trace = worlds::read_trace(
        file, &world, {}, {.other_lines = true, .unfinished = true, .rows_first = rows_first});
    for (const compare::RunView& run : compare::runs_of(trace)) {
      if (marker.mark(run).mistake) {
        static_cast<void>(marker.explain(run));
      }
    }
  }
}

void use_trace(std::string_view bytes) {
  const auto jobs = pipeline::load_jobs({fuzz_folder().write("input.jsonl", bytes)}, {});
  time_outputs(jobs.front().job, *jobs.front().recorded);
}

void use_expression(std::string_view bytes) {
  const std::vector<std::string> ids{"astar", "astar-2", "bfs"};
  const auto type =
      bytes.size() % 2 == 0 ? study::FigureType::number : study::FigureType::condition;
  static_cast<void>(study::parse_expression("--where", std::string(bytes), type, ids)
                        .value(std::vector<trace::Run>(ids.size())));
}

/// A card's text, which is then spoken.
void use_formula(std::string_view bytes) {
  const auto source = decode_text("card", std::string(bytes));
  for (const story::TextPiece& piece : words::read_formulas(source->text, {})) {
    static_cast<void>(words::for_the_ear(piece.plain, {}));
  }
}

void use_roster(std::string_view bytes) {
  static_cast<void>(pipeline::read_roster(fuzz_folder().write("roster.csv", bytes), {}));
}

/// Every pattern is then filled in, with each value that its English one has.
void use_strings(std::string_view bytes) {
  const language::Catalogue& english = *language::built_in_catalogue("en");
  const language::SharedCatalogue catalogue = language::with_strings(
      english, scenario::parse_yaml(decode_text("strings.yaml", std::string(bytes))));
  const LanguageScope scope(catalogue.get());
  for (const auto& [key, pattern] : english.patterns()) {
    if (catalogue->pattern(key) != pattern) {
      const std::vector<std::string> names = language::value_names(pattern);
      std::vector<PhraseValue> values;
      values.reserve(names.size());
      for (const std::string& name : names) {
        values.emplace_back(name, 1001 + values.size());
      }
      static_cast<void>(filled_phrase(key, values));
      static_cast<void>(translated_label(translated(pattern)));
    }
  }
}

}  // namespace

std::optional<std::string> refusal_of(std::string_view parser, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(std::string_view)> parsers{
      {"maze", use_maze},
      {"edges", use_edges},
      {"extends", use_extends},
      {"command", use_command},
      {"submission", use_submission},
      {"scenario", use_scenario},
      {"arguments", use_arguments},
      {"map", use_map},
      {"graph", use_graph},
      {"puzzle", use_puzzle},
      {"trace", use_trace},
      {"expression", use_expression},
      {"formula", use_formula},
      {"roster", use_roster},
      {"strings", use_strings}};
  try {
    parsers.at(parser)(bytes);
  } catch (const InputError& error) {
    return error.what();
  }
  return std::nullopt;
}

}  // namespace pathreel::test
