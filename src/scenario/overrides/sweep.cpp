#include "scenario/overrides/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::size_t longest_swept_text = 60;

void flatten_into(Value& flat, const std::string& prefix, const Value& mapping) {
  for (const Member& member : mapping.members) {
    if (member.value.is_map()) {
      flatten_into(flat, prefix + member.key + '.', member.value);
    } else {
      flat.members.push_back({prefix + member.key, member.where, member.value});
    }
  }
}

std::string swept_text(const Value& value, std::string_view key) {
  std::string text = value.is_null() ? "none" : value.text;
  const char* separator = key.ends_with("size") ? "x" : ",";
  for (const Value& item : value.items) {
    text += (text.empty() ? "" : separator) + swept_text(item, "");
  }
  for (const Member& member : value.members) {
    text += (text.empty() ? "" : ",") + swept_text(member.value, member.key);
  }
  return text;
}

/// Ranges are written out, but no further than one past the limit.
std::vector<Value> swept_values(const Value& given, Errors& errors) {
  std::vector<Value> values;
  for (const Value& item : items_of(given)) {
    const std::optional<Range> range = parse_range(item.text);
    if (!range) {
      values.push_back(item);
    } else if (range->first > range->last) {
      errors.add(item.where, fmt::format("the range {} falls; write it as {}..{}", quoted(item),
                                         range->last, range->first));
      values.push_back(Value::integer(1));
    } else {
      for (std::uint64_t n = 0; n <= range->last - range->first && values.size() <= most_jobs;
           ++n) {
        Value& number = values.emplace_back(item);
        number.text = std::to_string(range->first + n);
        number.is_string = false;
      }
    }
  }
  return values;
}

SweepAxis read_axis(const Member& member, Errors& errors) {
  SweepAxis axis{member.key, member.where, swept_values(member.value, errors), {}};
  if (!lower(axis.key).starts_with("algorithms.")) {
    axis.key = lower(axis.key);
  }
  std::set<std::string> seen;
  for (const Value& value : axis.values) {
    const std::string text = swept_text(value, axis.key);
    const bool handy =
        !text.empty() && text.size() <= longest_swept_text && text.find('\n') == std::string::npos;
    axis.texts.push_back(handy ? text : std::to_string(axis.texts.size() + 1));
    if (!seen.insert(to_json(value)).second) {
      errors.add(value.where,
                 fmt::format("{} takes the value {} twice; keep one", axis.key, in_quotes(text)));
    }
  }
  return axis;
}

}  // namespace

Value flat_sweep(const Value& sweep) {
  Value flat = Value::map();
  flat.where = sweep.where;
  flatten_into(flat, "", sweep);
  return flat;
}

std::size_t combinations(const std::vector<SweepAxis>& axes) {
  std::size_t count = 1;
  for (const SweepAxis& axis : axes) {
    count *= axis.values.size();
  }
  return count;
}

std::vector<SweepAxis> read_sweep(const Value& sweep, Errors& errors) {
  if (!sweep.is_map() && !sweep.is_null()) {
    errors.add(sweep.where, "sweep must be a mapping; write it as {seed: 1..5}");
  }
  std::vector<SweepAxis> axes;
  const Value flat = flat_sweep(sweep);
  for (const Member& member : flat.members) {
    SweepAxis axis = read_axis(member, errors);
    if (axis.values.empty()) {
      errors.add(member.where, fmt::format("the sweep gives {} no values; write a list, or a "
                                           "range such as 1..5",
                                           in_quotes(member.key)));
    } else if (axis.key == "sweep" || axis.key.starts_with("sweep.")) {
      errors.add(member.where, "a sweep cannot sweep itself; name another key");
    } else {
      axes.push_back(std::move(axis));
    }
    if (combinations(axes) > most_jobs) {
      errors.add(member.where, fmt::format("this sweep has more than {} combinations; split it, "
                                           "or use 'pathreel study' for many seeds",
                                           with_commas(most_jobs)));
      return {};
    }
  }
  return axes;
}

}  // namespace pathreel::scenario
