#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Writes JSON on one line, with keys in the order given and numbers as the caller spells them.
namespace pathreel {

/// Whether a space follows each comma and colon.
enum class JsonSpacing : std::uint8_t { compact, spaced };

/// `text` in JSON's quotes, with every control code escaped and invalid UTF-8 replaced.
std::string json_string(std::string_view text);

/// To nine decimals without trailing zeros, or `null`.
std::string json_number(std::optional<double> number);

/// Whether `text` is a number as JSON spells one, which "010" and ".5" are not.
bool is_json_number(std::string_view text);

class JsonList {
 public:
  explicit JsonList(JsonSpacing spacing = JsonSpacing::spaced) : spacing_(spacing) {}

  /// `json` is JSON already.
  JsonList& raw(std::string_view json);
  [[nodiscard]] std::string str() const { return "[" + items_ + "]"; }

 private:
  JsonSpacing spacing_;
  std::string items_;
};

class JsonObject {
 public:
  explicit JsonObject(JsonSpacing spacing = JsonSpacing::spaced) : spacing_(spacing) {}

  /// `json` is JSON already.
  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& text(std::string_view key, std::string_view text);
  JsonObject& integer(std::string_view key, std::int64_t number);
  JsonObject& number(std::string_view key, std::optional<double> number);
  JsonObject& flag(std::string_view key, std::optional<bool> flag);
  [[nodiscard]] std::string str() const { return "{" + fields_ + "}"; }

 private:
  JsonSpacing spacing_;
  std::string fields_;
};

/// A list of what `item_json` makes of each item.
template <class Items, class ItemJson>
std::string json_list(const Items& items, const ItemJson& item_json,
                      JsonSpacing spacing = JsonSpacing::spaced) {
  JsonList list(spacing);
  for (const auto& item : items) {
    list.raw(item_json(item));
  }
  return list.str();
}

template <class Integers>
std::string json_integers(const Integers& numbers, JsonSpacing spacing = JsonSpacing::spaced) {
  return json_list(
      numbers, [](auto number) { return std::to_string(number); }, spacing);
}

}  // namespace pathreel
