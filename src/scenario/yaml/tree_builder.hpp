#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// Puts a parser's events together into a Value, within the limits. An anchor of 0 is none.
class YamlTreeBuilder {
 public:
  explicit YamlTreeBuilder(Errors& errors) : errors_(errors) {}

  /// Starts a list or a map.
  void open(Value container, std::size_t anchor);
  void close();
  /// A scalar or a null.
  void add(Value leaf, std::size_t anchor);
  void add_alias(const Location& where, std::size_t anchor);

  /// The key that waits for its value, if any.
  [[nodiscard]] const Value* key() const;
  /// The key before that one, or nothing.
  [[nodiscard]] std::string_view former_key() const;
  [[nodiscard]] bool wants_key() const;
  [[nodiscard]] bool at_root() const { return open_.empty(); }
  [[nodiscard]] Value take() { return std::move(root_); }

 private:
  struct Open {
    Value value;
    std::size_t anchor = 0;
    std::optional<Value> key{};
    std::vector<Member> merged{};  ///< From `<<`; the map's own keys win.
  };
  void charge(const Value& value, std::size_t depth, const Location& where);
  void attach(Value value, std::size_t anchor);
  void add_member(Open& map, Value value);

  Errors& errors_;
  std::vector<Open> open_;
  std::map<std::size_t, Value> anchors_;
  Value root_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace pathreel::scenario
