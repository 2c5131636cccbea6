#include "scenario/ranges.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "base/option_values.hpp"
#include "base/options.hpp"
#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::uint64_t last_step = std::numeric_limits<std::int64_t>::max();

std::optional<std::uint64_t> parse_count(std::string_view text) {
  text = trim(text);
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  std::uint64_t number = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole = result.ec == std::errc() && result.ptr == text.data() + text.size();
  return whole ? std::optional(number) : std::nullopt;
}

/// The 5 of "5..end".
std::optional<std::int64_t> onward_from(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos || lower(trim(text.substr(dots + 2))) != "end") {
    return std::nullopt;
  }
  const std::optional<std::int64_t> first = parse_integer(trim(text.substr(0, dots)));
  return first.value_or(-1) >= 0 ? first : std::nullopt;
}

std::optional<story::At> read_moment(const Value& value, Errors& errors) {
  using Kind = story::At::Kind;
  if (lower(trim(value.text)) == "end") {
    return story::At{};
  }
  if (const auto step = parse_integer(value.text); step && *step >= 0) {
    return story::At{Kind::step, *step};
  }
  if (value.text.find("..") != std::string::npos) {
    errors.add(value.where,
               fmt::format("at cannot be {}; write a rising range of steps, as 10..20 or 0..end",
                           quoted(value)));
    return std::nullopt;
  }
  // A number without a unit would be a step, so 3.5 is neither.
  Errors unheard;
  const auto time =
      read_value(value, {"at", OptionType::seconds, "", "", "", 0, most_seconds}, unheard);
  if (time && !parse_number(value.text)) {
    return story::At{Kind::time, 0, *parse_number(time->text.substr(0, time->text.size() - 1))};
  }
  errors.add(value.where, fmt::format("at cannot be {}; use a step such as 40, a time such as "
                                      "3.5s, or end",
                                      quoted(value)));
  return std::nullopt;
}

}  // namespace

std::optional<Range> parse_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) {
    return std::nullopt;
  }
  const auto first = parse_count(text.substr(0, dots));
  const auto last = parse_count(text.substr(dots + 2));
  return first && last ? std::optional(Range{*first, *last}) : std::nullopt;
}

std::uint64_t read_seed(const Value& value, Errors& errors) {
  if (const auto seed = parse_count(value.text)) {
    return *seed;
  }
  const bool several = value.is_list() || parse_range(value.text);
  errors.add(value.where,
             fmt::format("seed cannot be {}; {}", quoted(value),
                         several ? "for several seeds, set sweep.seed"
                                 : "use a whole number from 0 to 18446744073709551615"));
  return 1;
}

Range read_seeds(const Value& value, Errors& errors) {
  const auto range = value.is_null() ? Range{1, 100} : parse_range(value.text);
  if (!range || range->first > range->last) {
    errors.add(value.where,
               fmt::format("seeds cannot be {}; write a rising range, as 1..100", quoted(value)));
  } else if (range->last - range->first >= most_study_seeds) {
    errors.add(value.where, fmt::format("a study in a scenario takes at most {} seeds; use fewer",
                                        with_commas(most_study_seeds)));
  } else {
    return *range;
  }
  return {1, 1};
}

std::optional<story::StepRange> read_steps(const Value& value, Errors& errors) {
  if (value.is_null()) {
    return std::nullopt;
  }
  std::string text = lower(
      value.items.size() == 2 ? value.items[0].text + ".." + value.items[1].text : value.text);
  if (text.ends_with("end")) {
    text.replace(text.size() - 3, 3, std::to_string(last_step));
  }
  const auto range = parse_range(text);
  if (!range || range->first > range->last || range->last > last_step) {
    errors.add(value.where, fmt::format("steps cannot be {}; write a rising range, as 10..20 or "
                                        "10..end",
                                        quoted(value)));
    return std::nullopt;
  }
  return story::StepRange{static_cast<std::int64_t>(range->first),
                          static_cast<std::int64_t>(range->last)};
}

std::vector<story::At> read_moments(const Value& value, Errors& errors) {
  std::vector<story::At> moments;
  for (const Value& item : items_of(value)) {
    const auto range = parse_range(item.text);
    if (range && range->first <= range->last && range->last < last_step) {
      for (auto step = range->first; step <= range->last && moments.size() <= most_moments;
           ++step) {
        moments.push_back({story::At::Kind::step, static_cast<std::int64_t>(step)});
      }
    } else if (const auto first = onward_from(item.text)) {
      moments.push_back({story::At::Kind::onward, *first});
    } else if (const auto moment = read_moment(item, errors)) {
      moments.push_back(*moment);
    }
  }
  if (moments.size() > most_moments) {
    errors.add(value.where,
               fmt::format("at names more than {} moments; use fewer", with_commas(most_moments)));
    moments.clear();
  }
  return moments.empty() ? std::vector{story::At{}} : moments;
}

}  // namespace pathreel::scenario
