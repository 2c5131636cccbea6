#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "analysis/stats/distribution.hpp"

namespace pathreel::stats {

/// One JSON object on one line, built field by field.
class JsonObject {
 public:
  /// `json` is already JSON.
  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& text(std::string_view key, std::string_view text);
  JsonObject& integer(std::string_view key, std::int64_t number);
  JsonObject& number(std::string_view key, std::optional<double> number);
  /// As `[low, high]`.
  JsonObject& interval(std::string_view key, const std::optional<Interval>& interval);

  [[nodiscard]] std::string str() const { return "{" + fields_ + "}"; }

 private:
  std::string fields_;
};

/// `items` are already JSON.
std::string json_list(std::span<const std::string> items);

/// The statistics that a dashboard and a study share.
JsonObject summary_json(const Summary& summary);

}  // namespace pathreel::stats
