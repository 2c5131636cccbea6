#include "analysis/stats/json_writer.hpp"

#include "analysis/stats/figure_text.hpp"
#include "base/value.hpp"

namespace pathreel::stats {

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  fields_.append(fields_.empty() ? "" : ", ").append(json_string(key)).append(": ").append(json);
  return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::string_view text) {
  return raw(key, json_string(text));
}

JsonObject& JsonObject::integer(std::string_view key, std::int64_t number) {
  return raw(key, std::to_string(number));
}

JsonObject& JsonObject::number(std::string_view key, std::optional<double> number) {
  return raw(key, data_number(number));
}

JsonObject& JsonObject::interval(std::string_view key, const std::optional<Interval>& interval) {
  if (!interval) {
    return raw(key, "null");
  }
  return raw(key, "[" + data_number(interval->low) + ", " + data_number(interval->high) + "]");
}

std::string json_list(std::span<const std::string> items) {
  std::string list = "[";
  for (const std::string& item : items) {
    list.append(list.size() > 1 ? ", " : "").append(item);
  }
  return list + "]";
}

JsonObject summary_json(const Summary& summary) {
  JsonObject json;
  json.integer("count", summary.count)
      .number("mean", summary.mean)
      .number("median", summary.median)
      .number("sd", summary.deviation)
      .number("iqr", summary.iqr)
      .number("skewness", summary.skewness);
  return json;
}

}  // namespace pathreel::stats
