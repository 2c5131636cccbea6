#include "style/theme.hpp"

#include <algorithm>
#include <array>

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

/// Brings along the roles that the user left alone.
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

}  // namespace pathreel::style
