#include "trace/file/json_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "trace/file/fault.hpp"

namespace pathreel::trace::file {
namespace {

constexpr std::size_t max_json_depth = 100;
constexpr std::size_t max_json_keys = 2000;
/// Later keys are not looked for among the earlier ones, which would take quadratic time.
constexpr std::size_t keys_checked_for_repeats = 32;

std::string_view json_advice(std::string_view line, std::size_t offset) {
  const std::string_view rest = line.substr(offset);
  if (rest.starts_with('\'')) {
    return "JSON takes double quotes, so print with a JSON library";
  }
  if (rest.starts_with('(')) {
    return "write a cell as [x, y]";
  }
  if (rest.starts_with("Infinity") || rest.starts_with("NaN") || rest.starts_with("inf")) {
    return R"(write "inf" in quotes for infinity, or leave the value out)";
  }
  if (rest.starts_with("None")) {
    return "write null for nothing";
  }
  if (line.find('\r') != std::string_view::npos) {
    return "end each line with a line feed, not a carriage return alone";
  }
  if (rest == "," ||
      (rest.find_first_of("]}") == 0 && trim(line.substr(0, offset)).ends_with(','))) {
    return "remove the comma that nothing follows";
  }
  return "write one whole JSON object on each line";
}

/// The listener of nlohmann's SAX parser.
class RecordBuilder {
 public:
  RecordBuilder(std::string_view line, const Location& where, bool cut_short,
                std::size_t most_values)
      : line_(line), where_(&where), cut_short_(cut_short), most_values_(most_values) {}

  bool null() { return place(Value::Kind::null) != nullptr; }
  bool boolean(bool flag) { return scalar(flag ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return scalar(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return scalar(std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& text) { return scalar(text); }
  bool string(std::string& text) { return scalar(std::move(text), true); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::Kind::map); }
  bool start_array(std::size_t /*size*/) { return open(Value::Kind::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    Value& map = *open_.back();
    if (map.members.size() == max_json_keys) {
      throw Fault(fmt::format("an object has over {} keys; remove those that are not needed",
                              with_commas(max_json_keys)));
    }
    if (map.members.size() < keys_checked_for_repeats && map.find(name) != nullptr) {
      throw Fault(fmt::format("{} is given twice; keep one", in_quotes(name)));
    }
    map.members.push_back({std::move(name), *where_, {}});
    return true;
  }

  [[nodiscard]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                 const nlohmann::json::exception& /*error*/) const {
    const std::size_t offset = std::min(position > 0 ? position - 1 : 0, line_.size());
    const auto column = static_cast<int>(count_characters(line_.substr(0, offset))) + 1;
    if (offset == line_.size()) {
      throw Fault(fmt::format("this line stops in the middle of a record; {}",
                              cut_short_ ? "the file may be cut short"
                                         : "close its brackets, and keep each record on one line"),
                  0, column);
    }
    throw Fault(fmt::format("this is not JSON; {}", json_advice(line_, offset)), 0, column);
  }

  Value take() { return std::move(root_); }

 private:
  Value* place(Value::Kind kind) {
    if (++values_ > most_values_) {
      throw Fault(
          fmt::format("this line holds over {} values; split it, or give a large grid as a map",
                      with_commas(static_cast<std::int64_t>(most_values_))));
    }
    Value* value = &root_;
    if (!open_.empty()) {
      Value& holder = *open_.back();
      value = holder.is_list() ? &holder.items.emplace_back() : &holder.members.back().value;
    }
    value->kind = kind;
    value->where = *where_;
    return value;
  }

  bool scalar(std::string text, bool is_string = false) {
    Value* value = place(Value::Kind::scalar);
    value->text = std::move(text);
    value->is_string = is_string;
    return true;
  }

  bool open(Value::Kind kind) {
    if (open_.size() == max_json_depth) {
      throw Fault(
          fmt::format("this line is nested over {} deep; no record needs that", max_json_depth));
    }
    open_.push_back(place(kind));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::string_view line_;
  const Location* where_;
  bool cut_short_;
  std::size_t most_values_;
  std::size_t values_ = 0;
  Value root_;
  std::vector<Value*> open_;
};

}  // namespace

Value parse_record(std::string_view line, const Location& where, bool cut_short,
                   std::size_t most_values) {
  if (line == "[" || line.starts_with("[{")) {
    throw Fault(
        "this is a JSON list; print each record on a line of its own, with no list round them");
  }
  if (!line.starts_with('{')) {
    throw Fault(
        R"(this is not a record; each line of a trace is a JSON object, such as {"expand": [1, 2]})");
  }
  RecordBuilder builder(line, where, cut_short, most_values);
  nlohmann::json::sax_parse(line.data(), line.data() + line.size(), &builder);
  return builder.take();
}

}  // namespace pathreel::trace::file
