#include "scenario/scenes/look_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <span>

#include "base/option_values.hpp"
#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/ranges.hpp"
#include "style/theme.hpp"

namespace pathreel::scenario {
namespace {

constexpr std::size_t most_gradient_colors = 256;

Color read_color(const Value& value, Errors& errors) {
  std::string digits(trim(value.text).substr(trim(value.text).starts_with('#') ? 1 : 0));
  if (digits.size() == 3) {
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  }
  std::uint32_t hex = 0;
  const char* end = digits.data() + digits.size();
  const bool is_hex = std::from_chars(digits.data(), end, hex, 16).ptr == end;
  if (is_hex && (digits.size() == 4 || digits.size() == 8)) {
    errors.add(value.where,
               fmt::format("the colour {} has an opacity, and colours are solid; write \"#{}\"",
                           quoted(value), digits.substr(0, digits.size() * 3 / 4)));
  } else if (!is_hex || digits.size() != 6) {
    errors.add(value.where, fmt::format("a colour cannot be {}; write six hexadecimal digits in "
                                        "quotes, as \"#ffd54f\"",
                                        quoted(value)));
  }
  return rgb(hex);
}

std::map<std::string, Color> read_colors(const Value& mapping, Errors& errors) {
  const std::vector<std::string> roles = style::color_roles();
  std::vector<OptionSpec> keys;
  keys.reserve(roles.size());
  for (const std::string& role : roles) {
    keys.push_back({role, OptionType::any});
  }
  const Options options(mapping, keys, "look.colors", errors);
  std::map<std::string, Color> colors;
  for (const std::string& role : roles) {
    if (options.given(role)) {
      colors[role] = read_color(options.value(role), errors);
    }
  }
  return colors;
}

std::vector<Color> read_gradient(const Value& list, Errors& errors) {
  if (list.items.size() < 2 || list.items.size() > most_gradient_colors) {
    errors.add(list.where, fmt::format("a gradient has from 2 to {} colours; write it as "
                                       "[\"#00c853\", \"#ff4081\"]",
                                       most_gradient_colors));
    return {};
  }
  std::vector<Color> colors;
  for (const Value& item : list.items) {
    colors.push_back(read_color(item, errors));
  }
  return colors;
}

/// Some of a key's choices. A lone name stands for a list of one.
std::vector<std::string> read_names(const Value& list, const OptionSpec& key, Errors& errors) {
  std::vector<std::string> names;
  for (const Value& item : list.is_list() ? std::span(list.items) : std::span(&list, 1)) {
    const std::optional<Value> name = read_value(item, key, errors);
    if (name && std::ranges::count(names, name->text) == 0) {
      names.push_back(name->text);
    }
  }
  return names;
}

std::set<story::Part> read_hidden_parts(const Value& list, Errors& errors) {
  static constexpr OptionSpec part{"hide", OptionType::choice, "", "",
                                   "title subtitle step legend counters verdicts chart comparison "
                                   "pseudocode frontier caption rulers"};
  const std::vector<std::string_view> names = split_words(part.choices);
  std::set<story::Part> parts;
  for (const std::string& name : read_names(list, part, errors)) {
    parts.insert(static_cast<story::Part>(std::ranges::find(names, name) - names.begin()));
  }
  return parts;
}

constexpr OptionSpec plotted_measure{
    "measures", OptionType::choice, "", "",
    "expanded generated branching peak_frontier peak_memory moves cost excess_cost penalty coins "
    "score efficiency"};

/// A flag, a value or a list of values.
std::optional<std::vector<double>> read_contours(const Value& given, Errors& errors) {
  static constexpr OptionSpec wanted{"contours", OptionType::flag};
  static constexpr OptionSpec priority{"contours", OptionType::number, "", "", "", 0, 1e9};
  std::vector<double> values;
  if (!given.is_list() && given.text.find_first_of("0123456789") == std::string::npos) {
    const std::optional<Value> flag = read_value(given, wanted, errors);
    return flag && flag->text == "true" ? std::optional(values) : std::nullopt;
  }
  for (const Value& item : given.is_list() ? std::span(given.items) : std::span(&given, 1)) {
    Value mapping = Value::map();
    mapping.set("contours", item);
    if (const Options one(mapping, std::span(&priority, 1), "look", errors);
        one.given("contours")) {
      values.push_back(one.number("contours"));
    }
  }
  return values.empty() ? std::nullopt : std::optional(values);
}

}  // namespace

bool is_font_file(std::string_view font) {
  const std::string name = lower(font);
  return name.ends_with(".ttf") || name.ends_with(".otf") || name.ends_with(".ttc");
}

story::Look read_look(const Value& look, const std::filesystem::path& folder, Errors& errors) {
  const Options options = read_known_keys(look, look_keys(), "look", errors);
  story::Look result;
  result.theme = options.text("theme");
  result.layout = chosen<story::Layout>(options, look_keys(), "layout");
  result.color_by = chosen<story::ColorBy>(options, look_keys(), "color_by");
  result.view = chosen<story::View>(options, look_keys(), "view");
  result.walls = chosen<story::Walls>(options, look_keys(), "walls");
  result.carving = chosen<story::Carving>(options, look_keys(), "carving");
  result.chart = options.flag("chart");
  result.footer = options.text("footer");
  result.transparent = options.flag("transparent");
  result.crop = options.flag("crop");
  result.math = options.flag("math");
  if (!options.value("measures").is_null()) {
    result.measures = read_names(options.value("measures"), plotted_measure, errors);
  }
  if (options.given("search_tree")) {
    result.search_tree = options.flag("search_tree");
  }
  result.cell_names = chosen<story::CellNames>(options, look_keys(), "cell_names");
  if (options.given("scale")) {
    result.scale = chosen<story::Scale>(options, look_keys(), "scale");
  }
  if (options.given("contours")) {
    result.contours = read_contours(options.value("contours"), errors);
  }
  if (options.given("hide")) {
    result.hide = read_hidden_parts(options.value("hide"), errors);
  }
  if (options.given("text_scale")) {
    result.text_scale = options.number("text_scale");
  }
  if (options.given("colors")) {
    result.colors = read_colors(options.value("colors"), errors);
  }
  if (options.given("gradient")) {
    result.gradient = read_gradient(options.value("gradient"), errors);
  }
  const std::string& font = options.text("font");
  result.font = is_font_file(font) ? (folder / font).lexically_normal().string() : font;
  if (!options.text("logo").empty()) {
    result.logo = (folder / options.text("logo")).lexically_normal();
  }
  return result;
}

}  // namespace pathreel::scenario
