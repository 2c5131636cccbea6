#include "base/option_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/options.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

/// A value in its one spelling, or else what was wanted in its place.
struct Reading {
  std::optional<Value> value;
  std::string advice{};
};

struct UnitSuffix {
  std::string_view suffix;
  double factor;
};

bool within(double number, const OptionSpec& spec) {
  return number >= spec.least && number <= spec.most;
}

/// A bound that only guards against overflow goes unsaid, unless `typed` is past it.
std::string range_of(const OptionSpec& spec, std::string_view unit = "", double typed = 0) {
  const std::string least = short_number(spec.least, 6);
  if (spec.most >= OptionSpec{}.most && typed <= spec.most) {
    return fmt::format("of {}{} or more", least, unit);
  }
  return fmt::format("from {}{} to {}{}", least, unit, short_number(spec.most, 6), unit);
}

/// The first unit that ends the text applies, so longer suffixes come first.
std::optional<double> quantity(std::string_view typed, std::span<const UnitSuffix> units) {
  const std::string text = lower(trim(typed));
  for (const UnitSuffix& unit : units) {
    if (text.ends_with(unit.suffix)) {
      const auto number = parse_number(text.substr(0, text.size() - unit.suffix.size()));
      return number ? std::optional(*number * unit.factor) : std::nullopt;
    }
  }
  return std::nullopt;
}

Reading read_flag(const Value& value) {
  const std::string word = lower(trim(value.text));
  const bool yes = word == "true" || word == "yes" || word == "on";
  if (yes || word == "false" || word == "no" || word == "off") {
    return {Value::flag(yes)};
  }
  return {{}, "use true or false"};
}

/// Also as people write large numbers: 1,000,000, 1_000_000 or 1e6.
std::optional<std::int64_t> whole_number(std::string text) {
  std::replace(text.begin(), text.end(), '_', ',');
  std::string digits = text;
  std::erase(digits, ',');
  const auto number = parse_integer(digits);
  if (number && (digits == text || with_commas(*number) == text)) {
    return number;
  }
  const auto real = parse_number(text);
  const bool whole = real && std::abs(*real) <= 1e15 && *real == std::floor(*real) &&
                     text.find_first_of("eE") != std::string::npos;
  return whole ? std::optional(std::llround(*real)) : std::nullopt;
}

Reading read_integer(const Value& value, const OptionSpec& spec) {
  const auto number = whole_number(value.text);
  if (number && within(static_cast<double>(*number), spec)) {
    return {Value::integer(*number)};
  }
  const double typed = number ? static_cast<double>(*number) : parse_number(value.text).value_or(0);
  return {{}, "use a whole number " + range_of(spec, "", typed)};
}

Reading read_number(const Value& value, const OptionSpec& spec) {
  const auto number = parse_number(value.text);
  if (number && within(*number, spec)) {
    return {Value::number(*number)};
  }
  return {{}, "use a number " + range_of(spec, "", number.value_or(0))};
}

Reading read_choice(const Value& value, const OptionSpec& spec) {
  const auto spelling = [](std::string_view text) {
    std::string word = lower(trim(text));
    std::replace(word.begin(), word.end(), '_', '-');
    return word;
  };
  std::vector<std::string> choices;
  for (const std::string_view choice : split_words(spec.choices)) {
    if (spelling(choice) == spelling(value.text)) {
      return {Value::string(std::string(choice))};
    }
    choices.emplace_back(choice);
  }
  return {{}, suggest(value.text, choices)};
}

/// Two whole numbers from a list, or from a text split at one of the `separators`.
std::optional<std::array<std::int64_t, 2>> read_pair(
    const Value& value, std::initializer_list<std::string_view> separators) {
  std::optional<std::int64_t> first;
  std::optional<std::int64_t> second;
  if (value.items.size() == 2) {
    first = parse_integer(value.items[0].text);
    second = parse_integer(value.items[1].text);
  }
  for (const std::string_view separator : separators) {
    if (const std::size_t at = value.text.find(separator); at != std::string::npos) {
      first = parse_integer(value.text.substr(0, at));
      second = parse_integer(value.text.substr(at + separator.size()));
    }
  }
  return first && second ? std::optional(std::array{*first, *second}) : std::nullopt;
}

Reading read_size(const Value& value, const OptionSpec& spec) {
  const auto side = parse_integer(value.text);
  const auto pair = side ? std::array{*side, *side} : read_pair(value, {"x", "X", "×"});
  if (!pair) {
    return {{}, "write it as WIDTHxHEIGHT, or as one number for a square"};
  }
  const auto fits = [&](std::int64_t n) { return within(static_cast<double>(n), spec) && n < 1e9; };
  if (!fits((*pair)[0]) || !fits((*pair)[1])) {
    return {{}, "use sides " + range_of(spec)};
  }
  return {pair_value((*pair)[0], (*pair)[1])};
}

Reading read_cell(const Value& value) {
  const auto pair = read_pair(value, {","});
  const auto fits = [](std::int64_t n) { return n > -1'000'000'000 && n < 1'000'000'000; };
  if (pair && fits((*pair)[0]) && fits((*pair)[1])) {
    return {pair_value((*pair)[0], (*pair)[1])};
  }
  return {{}, "write a cell as [x, y], with whole numbers"};
}

Reading read_seconds(const Value& value, const OptionSpec& spec) {
  static constexpr std::array units{UnitSuffix{"seconds", 1}, UnitSuffix{"minutes", 60},
                                    UnitSuffix{"ms", 0.001},  UnitSuffix{"min", 60},
                                    UnitSuffix{"sec", 1},     UnitSuffix{"s", 1},
                                    UnitSuffix{"m", 60},      UnitSuffix{"", 1}};
  std::optional<double> seconds = quantity(value.text, units);
  if (const auto parts = split(value.text, ':'); parts.size() == 2) {
    const auto minutes = parse_integer(parts[0]);
    const auto rest = parse_number(parts[1]);
    if (minutes && rest && *rest >= 0 && *rest < 60 && !value.text.starts_with('-')) {
      seconds = static_cast<double>(*minutes) * 60 + *rest;
    }
  }
  if (!seconds) {
    return {{}, "write a time as 20s, 1.5m or 1:30"};
  }
  if (!within(*seconds, spec)) {
    return {{}, "use a time " + range_of(spec, "s")};
  }
  return {Value::string(short_number(*seconds, 6) + "s")};
}

Reading read_byte_count(const Value& value, const OptionSpec& spec) {
  static constexpr std::array units{UnitSuffix{"kb", 1e3}, UnitSuffix{"mb", 1e6},
                                    UnitSuffix{"gb", 1e9}, UnitSuffix{"b", 1}, UnitSuffix{"", 1}};
  const std::optional<double> bytes = quantity(value.text, units);
  if (!bytes) {
    return {{}, "write a size as 500KB or 2MB"};
  }
  if (*bytes > 0 && *bytes < spec.least && parse_number(value.text)) {
    return {{}, fmt::format("add a unit, as in {0}KB or {0}MB", short_number(*bytes))};
  }
  if (!within(*bytes, spec)) {
    return {{}, "use a size " + range_of(spec, "B", *bytes)};
  }
  return {Value::integer(std::llround(*bytes))};
}

Reading read_by_type(const Value& value, const OptionSpec& spec) {
  switch (spec.type) {
    case OptionType::flag:
      return read_flag(value);
    case OptionType::integer:
      return read_integer(value, spec);
    case OptionType::number:
      return read_number(value, spec);
    case OptionType::choice:
      return read_choice(value, spec);
    case OptionType::text:
      return value.is_scalar() ? Reading{Value::string(value.text)}
                               : Reading{{}, "put the text in quotes"};
    case OptionType::size:
      return read_size(value, spec);
    case OptionType::point:
      return read_cell(value);
    case OptionType::seconds:
      return read_seconds(value, spec);
    case OptionType::bytes:
      return read_byte_count(value, spec);
    case OptionType::any:
      break;
  }
  return {value};
}

}  // namespace

std::optional<Value> read_value(const Value& value, const OptionSpec& spec, Errors& errors) {
  Reading reading = read_by_type(value, spec);
  if (reading.value) {
    reading.value->where = value.where;
    return std::move(reading.value);
  }
  if (value.text.starts_with("“") || value.text.starts_with("‘")) {
    reading.advice = "its quotes are curly, so type straight ones";
  }
  errors.add(value.where,
             fmt::format("{} cannot be {}; {}", spec.name, quoted(value), reading.advice));
  return std::nullopt;
}

std::optional<Point> read_point(const Value& value, std::string_view name, Errors& errors) {
  const std::optional<Value> pair = read_value(value, {name, OptionType::point}, errors);
  if (!pair) {
    return std::nullopt;
  }
  return Point{static_cast<int>(*parse_integer(pair->items[0].text)),
               static_cast<int>(*parse_integer(pair->items[1].text))};
}

}  // namespace pathreel
