#include "trace/file/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "trace/file/decimal.hpp"
#include "trace/file/fault.hpp"

namespace pathreel::trace::file {

Field Field::operator[](std::string_view key) const {
  if (!is_object()) {
    refuse("an object");
  }
  return {value_->find(key), key};
}

std::vector<Field> Field::items() const {
  std::vector<Field> items;
  if (!*this) {
    return items;
  }
  if (!is_list()) {
    refuse("a list");
  }
  items.reserve(value_->items.size());
  for (const Value& item : value_->items) {
    items.emplace_back(&item, name_);
  }
  return items;
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
  // Some languages print every number as 3.0.
  const std::optional<double> number = parse_number(scalar());
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
      *number > static_cast<double>(most)) {
    refuse(fmt::format("a whole number from {} to {}", with_commas(least), with_commas(most)));
  }
  return static_cast<std::int64_t>(*number);
}

std::int64_t Field::count(std::int64_t most) const { return *this ? integer(0, most) : 0; }

double Field::number() const {
  const std::optional<double> number = parse_number(scalar());
  if (!number || std::abs(*number) > static_cast<double>(max_count)) {
    refuse("a number");
  }
  return *number;
}

Cost Field::cost() const {
  if (!*this) {
    return unknown_cost;
  }
  const std::string_view digits = scalar();
  if (digits == "inf") {
    return infinite_cost;
  }
  Cost exact = 0;
  const char* end = digits.data() + digits.size();
  if (!digits.empty() && scan_decimal(digits.data(), end, exact) == end) {
    return exact;
  }
  const std::optional<double> number = parse_number(digits);
  if (!number || *number < 0 || *number > to_number(max_cost)) {
    refuse(fmt::format("a number from 0 to {}", with_commas(max_cost / unit_cost)));
  }
  return std::llround(*number * static_cast<double>(unit_cost));
}

Cost Field::signed_cost() const {
  if (!scalar().starts_with('-')) {
    return cost();
  }
  const Value size = Value::string(std::string(scalar().substr(1)));
  const std::optional<double> number = parse_number(size.text);
  if (!number || *number < 0 || *number > to_number(max_cost)) {
    refuse(fmt::format("a number from -{0} to {0}", with_commas(max_cost / unit_cost)));
  }
  return -Field(&size, name_).cost();
}

bool Field::flag() const {
  if (*this && scalar() != "true" && scalar() != "false") {
    refuse("true or false");
  }
  return scalar() == "true";
}

std::string Field::text(std::size_t most) const {
  if ((*this && !value_->is_scalar()) ||
      (scalar().size() > most && count_characters(scalar()) > most)) {
    refuse("text of at most " + counted(static_cast<std::int64_t>(most), "character"));
  }
  return std::string(scalar());
}

void Field::refuse(std::string_view wanted) const {
  if (value_ == nullptr) {
    throw Fault(fmt::format("'{}' is missing; give {}", name_, wanted));
  }
  throw Fault(fmt::format("'{}' cannot be {}; give {}", name_,
                          in_quotes(value_->is_scalar() ? value_->text : to_json(*value_)),
                          wanted));
}

std::size_t Field::choice_index(std::span<const std::string_view> names) const {
  if (!*this) {
    return 0;
  }
  const auto found = std::find(names.begin(), names.end(), lower(scalar()));
  if (found == names.end()) {
    refuse(listing(std::vector<std::string>(names.begin(), names.end())));
  }
  return static_cast<std::size_t>(found - names.begin());
}

std::string_view Field::scalar() const {
  return value_ != nullptr ? std::string_view(value_->text) : std::string_view{};
}

}  // namespace pathreel::trace::file
