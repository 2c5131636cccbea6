#include "style/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::style {
namespace {

struct Role {
  std::string_view name;
  Color Theme::*color;
  bool is_text = false;
};

constexpr std::array<Role, 22> roles{{
    {"background", &Theme::background},
    {"panel", &Theme::panel},
    {"raised", &Theme::raised},
    {"text", &Theme::text, true},
    {"muted", &Theme::muted, true},
    {"good", &Theme::good, true},
    {"warning", &Theme::warning, true},
    {"bad", &Theme::bad, true},
    {"grid", &Theme::grid},
    {"wall", &Theme::wall},
    {"floor", &Theme::floor},
    {"mud", &Theme::mud},
    {"water", &Theme::water},
    {"coin", &Theme::coin},
    {"frontier", &Theme::frontier},
    {"backward", &Theme::backward},
    {"current", &Theme::current},
    {"path", &Theme::path},
    {"casing", &Theme::casing},
    {"marker", &Theme::marker},
    {"guard", &Theme::guard},
    {"highlight", &Theme::highlight},
}};

Theme named_theme(const std::string& name) {
  std::vector<std::string> known;
  for (const ThemeInfo& info : themes()) {
    if (info.name == lower(name)) {
      return info.make();
    }
    known.emplace_back(info.name);
  }
  throw InputError("there is no theme " + in_quotes(name) + "; " + suggest(name, known));
}

/// Adapts the roles that the user left alone to the colours that they chose.
void follow_overrides(Theme& theme, const std::map<std::string, Color>& given) {
  const Color light = rgb(0xffffff);
  const bool new_ground = given.contains("background") || given.contains("panel");
  if (given.contains("background") && !given.contains("panel")) {
    const bool dark = is_dark(theme.background);
    theme.panel = dark ? mix(theme.background, light, 0.05) : mix(theme.background, light, 0.6);
    if (is_dark(theme.panel) != dark || contrast(theme.panel, dark ? light : rgb(0)) < 6) {
      theme.panel = mix(theme.background, dark ? rgb(0) : light, 0.25);
    }
  }
  if (new_ground && !given.contains("raised")) {
    theme.raised = mix(theme.panel, is_dark(theme.panel) ? light : rgb(0), 0.08);
  }
  if (given.contains("wall") && !given.contains("grid") && is_dark(theme.grid)) {
    theme.grid = theme.panel;
  }
  for (const Role& role : roles) {
    if (new_ground && role.is_text && !given.contains(std::string(role.name))) {
      Color& color = theme.*role.color;
      if (role.name == "text" && is_dark(color) == is_dark(theme.panel)) {
        color = is_dark(color) ? light : rgb(0x111111);
      }
      color = legible(legible(legible(color, theme.raised), theme.panel), theme.background);
    }
  }
}

constexpr double least_contrast = 4.5;

double luminance(Color color) {
  static const std::array<double, 256> linear = [] {
    std::array<double, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      const double value = static_cast<double>(i) / 255;
      table[i] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  return 0.2126 * linear[color.red] + 0.7152 * linear[color.green] + 0.0722 * linear[color.blue];
}

}  // namespace

std::vector<std::string> color_roles() { return row_names(roles); }

Theme make_theme(const story::Look& look) {
  Theme theme = named_theme(look.theme);
  for (const auto& given : look.colors) {
    const auto* role = std::find_if(roles.begin(), roles.end(),
                                    [&](const Role& each) { return each.name == given.first; });
    if (role == roles.end()) {
      throw InputError("there is no colour role " + in_quotes(given.first) + "; " +
                       suggest(given.first, color_roles()));
    }
    theme.*role->color = with_alpha(given.second, 1);
  }
  follow_overrides(theme, look.colors);
  if (!look.gradient.empty()) {
    theme.gradient = look.gradient;
  }
  return theme;
}

Color mix(Color a, Color b, double share) {
  share = std::clamp(share, 0.0, 1.0);
  const auto channel = [share](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue),
          channel(a.alpha, b.alpha)};
}

Color with_alpha(Color color, double alpha) {
  color.alpha = static_cast<std::uint8_t>(std::lround(255 * std::clamp(alpha, 0.0, 1.0)));
  return color;
}

Color gradient_at(const Theme& theme, double share) {
  const std::size_t last = theme.gradient.size() - 1;
  const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(last);
  const auto stop = static_cast<std::size_t>(place);
  return mix(theme.gradient[stop], theme.gradient[std::min(stop + 1, last)],
             place - static_cast<double>(stop));
}

double contrast(Color a, Color b) {
  const double first = luminance(a) + 0.05;
  const double second = luminance(b) + 0.05;
  return std::max(first, second) / std::min(first, second);
}

bool is_dark(Color color) { return contrast(color, rgb(0xffffff)) > contrast(color, rgb(0)); }

bool is_grey(Color color) { return color.red == color.green && color.green == color.blue; }

Color legible(Color color, Color ground) {
  const Color extreme = is_dark(ground) ? rgb(0xffffff) : rgb(0);
  constexpr int stages = 20;
  for (int stage = 0; stage < stages; ++stage) {
    const Color tried = mix(color, extreme, static_cast<double>(stage) / stages);
    if (contrast(tried, ground) >= least_contrast) {
      return tried;
    }
  }
  return extreme;
}

Color ink_on(const Theme& theme, Color ground) {
  const bool text_wins = contrast(theme.text, ground) >= contrast(theme.background, ground);
  return legible(text_wins ? theme.text : theme.background, ground);
}

}  // namespace pathreel::style
