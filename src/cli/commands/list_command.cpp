#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "language/capitals.hpp"
#include "language/catalogue.hpp"
#include "scenario/keys.hpp"
#include "scenario/outputs/output_formats.hpp"
#include "scenario/schema.hpp"
#include "scenario/templates.hpp"
#include "search/lineup.hpp"
#include "style/theme.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::cli {
namespace {

/// A name, then its summary and any further lines.
struct ListRow {
  std::string name;
  std::vector<std::string> lines;
};

ListRow list_row(std::string_view name, std::string_view summary) {
  std::string line = capitalised(summary);
  line.resize(line.size() - (line.ends_with('.') ? 1 : 0));
  return {std::string(name), {line}};
}

std::string list_table(std::string_view heading, const std::vector<ListRow>& rows) {
  std::size_t width = 0;
  for (const ListRow& row : rows) {
    width = std::max(width, row.name.size());
  }
  std::string text = fmt::format("{}\n", heading);
  for (const ListRow& row : rows) {
    for (std::size_t i = 0; i < row.lines.size(); ++i) {
      text += fmt::format("  {:{}}  {}\n", i == 0 ? row.name : "", width, row.lines[i]);
    }
  }
  return text;
}

/// What the option takes, and its default.
std::string option_values(const OptionSpec& option) {
  std::string text;
  if (option.type == OptionType::choice) {
    const auto choices = split_words(option.choices);
    text = listing(std::vector<std::string>(choices.begin(), choices.end()));
  } else if (option.type == OptionType::flag) {
    text = "true or false";
  } else if (option.type == OptionType::integer || option.type == OptionType::number) {
    text = short_number(option.least) +
           (option.most < OptionSpec{}.most ? " to " + short_number(option.most) : " or more");
  }
  if (!option.fallback.empty()) {
    text += fmt::format("{}default {}", text.empty() ? "" : "; ", option.fallback);
  }
  return text;
}

std::string option_table(std::string_view heading, std::span<const OptionSpec> options) {
  std::vector<ListRow> rows;
  for (const OptionSpec& option : options) {
    rows.push_back(list_row(option.name, option.help));
    if (const std::string values = option_values(option); !values.empty()) {
      rows.back().lines.push_back("  " + values);
    }
  }
  return list_table(heading, rows);
}

template <class Rows>
std::string summary_table(std::string_view heading, const Rows& items) {
  std::vector<ListRow> rows;
  rows.reserve(items.size());
  for (const auto& item : items) {
    rows.push_back(list_row(item.name, item.summary));
  }
  return list_table(heading, rows);
}

std::string list_algorithms() {
  std::vector<ListRow> rows;
  for (const search::AlgorithmInfo& algorithm : search::algorithms()) {
    std::string names;
    for (const OptionSpec& option : algorithm.options) {
      names.append(names.empty() ? "  takes " : ", ").append(option.name);
    }
    rows.push_back(list_row(algorithm.name, algorithm.summary));
    rows.back().lines.push_back(names);
  }
  return list_table("Algorithms", rows) + '\n' +
         option_table("Options of algorithms, as in {use: astar, weight: 2}",
                      search::search_keys());
}

std::string list_generators() {
  std::vector<ListRow> rows;
  for (const worlds::GeneratorInfo& generator : worlds::generators()) {
    rows.push_back(list_row(generator.name, generator.summary));
    for (const OptionSpec& option : generator.options) {
      rows.back().lines.push_back(
          fmt::format("  {}: {} ({})", option.name, option.help, option_values(option)));
    }
  }
  return list_table(
      "Generators, as in grid: {generator: city, obstacles: 0.3} or graph: {generator: tree}",
      rows);
}

std::string list_heuristics() {
  return summary_table("Heuristics, as in {use: astar, heuristic: euclidean}",
                       search::heuristic_list());
}

std::string list_themes() {
  constexpr std::size_t roles_in_line = 10;
  std::string text = summary_table("Themes, as in look: {theme: light}", style::themes()) +
                     "\nRoles, as in look: {colors: {path: \"#ffd54f\"}}";
  const std::vector<std::string> roles = style::color_roles();
  for (std::size_t i = 0; i < roles.size(); ++i) {
    text += (i % roles_in_line == 0 ? "\n  " : " ") + roles[i];
  }
  return text + '\n';
}

std::string list_formats() {
  std::vector<ListRow> rows;
  for (const scenario::FormatInfo& format : scenario::formats()) {
    rows.push_back(list_row(format.extension, format.summary));
  }
  return list_table("Formats, by an output's extension", rows) + '\n' +
         option_table("Options of outputs, as in {file: race.gif, max_size: 2MB}",
                      scenario::output_keys());
}

std::string list_presets() {
  std::vector<ListRow> rows;
  for (const scenario::Preset& preset : scenario::presets()) {
    rows.push_back(list_row(
        preset.name,
        fmt::format("{}: {}x{}, {} fps{}{}", preset.summary, preset.size.width, preset.size.height,
                    preset.fps, preset.quality == story::Quality::best ? ", best quality" : "",
                    preset.max_size ? ", at most " + byte_size(*preset.max_size) : "")));
  }
  return list_table("Presets, as in video: {preset: square}", rows);
}

std::string list_templates() {
  std::vector<ListRow> rows;
  for (const scenario::Template& starter : scenario::templates()) {
    rows.push_back(list_row(starter.name, starter.summary()));
  }
  return list_table("Templates, as in: pathreel new lecture", rows);
}

std::string list_strings() { return language::catalogue_yaml("en"); }

/// The second operand, which only the list of strings takes.
std::string language_named(const std::string& topic, const std::string& typed) {
  if (topic != "strings") {
    throw InputError(fmt::format("list shows one thing at a time; drop {}", in_quotes(typed)));
  }
  const std::vector<std::string_view> words = split_words(language::language_codes);
  const std::vector<std::string> codes(words.begin(), words.end());
  std::string code = lower(typed);
  if (std::ranges::count(codes, code) == 0) {
    throw InputError(
        fmt::format("there are no strings in {}; use {}", in_quotes(typed), listing(codes)));
  }
  return code;
}

struct ListTopic {
  std::string_view name;
  std::string (*make)();
  bool in_overview = true;
};

constexpr std::array list_topics{
    ListTopic{"algorithms", list_algorithms},  ListTopic{"generators", list_generators},
    ListTopic{"heuristics", list_heuristics},  ListTopic{"themes", list_themes},
    ListTopic{"formats", list_formats},        ListTopic{"presets", list_presets},
    ListTopic{"templates", list_templates},    ListTopic{"schema", scenario::schema_json, false},
    ListTopic{"strings", list_strings, false},
};

int list_names(const Arguments& arguments, Console& console) {
  const std::string wanted = arguments.operands.empty() ? "" : lower(arguments.operands.front());
  if (arguments.operands.size() > 1) {
    console.print(language::catalogue_yaml(language_named(wanted, arguments.operands.back())));
    return exit_done;
  }
  std::string text;
  for (const ListTopic& topic : list_topics) {
    if (wanted.empty() ? topic.in_overview : topic.name == wanted) {
      append_part(text, "\n", topic.make());
    }
  }
  if (text.empty()) {
    throw InputError(fmt::format("there is no list of {}; {}",
                                 in_quotes(arguments.operands.front()),
                                 suggest(wanted, row_names(list_topics))));
  }
  console.print(text);
  return exit_done;
}

}  // namespace

Command list_command() {
  return {
      .name = "list",
      .operands = "[WHAT] [LANGUAGE]",
      .summary =
          "List algorithms, generators, heuristics, themes, formats, presets or templates, or "
          "print the schema or a language's strings",
      .most_operands = 2,
      .choices = row_names(list_topics),
      .example = "pathreel list algorithms",
      .run = list_names,
  };
}

}  // namespace pathreel::cli
