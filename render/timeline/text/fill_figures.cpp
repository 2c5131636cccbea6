#include "timeline/text/fill_figures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "timeline/text/figure_table.hpp"

namespace pathreel::timeline {
namespace {

template <typename Figure>
const Figure* figure_named(std::span<const Figure> figures, std::string_view name) {
  const std::string wanted = lower(name);
  const auto found = std::find_if(figures.begin(), figures.end(),
                                  [&](const Figure& figure) { return figure.name == wanted; });
  return found == figures.end() ? nullptr : &*found;
}

/// A letter, and then letters, digits, `_`, `-` or any of `more`.
bool is_name(std::string_view name, std::string_view more) {
  return !name.empty() && is_ascii_letter(name.front()) &&
         std::all_of(name.begin(), name.end(), [more](char c) {
           return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '-' ||
                  more.find(c) != std::string_view::npos;
         });
}

bool looks_like_figure(std::string_view name, const SceneRuns& runs) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || is_name(name, ".")) {
    return is_name(name, ".");
  }
  const std::string_view id = name.substr(0, dot);
  const std::string_view figure = name.substr(dot + 1);
  // "D* Lite.cost" is meant as a figure even in a scene without that entry, but "w * node.h" is
  // not.
  return runs.panel_named(id) ||
         (is_name(id, "* ") && id.find(" *") == std::string_view::npos &&
          id.find(" -") == std::string_view::npos &&
          (figure_named(entry_figures(), figure) != nullptr ||
           (id.find('*') != std::string_view::npos && is_name(figure, ""))));
}

[[noreturn]] void refuse_figure(std::string_view name, std::string_view figure,
                                const FigureContext& context) {
  std::vector<std::string> known;
  if (name == figure) {
    for (const SceneFigure& one : scene_figures()) {
      known.emplace_back(one.name);
    }
  }
  for (const EntryFigure& one : entry_figures()) {
    if (std::find(known.begin(), known.end(), one.name) == known.end()) {
      known.emplace_back(one.name);
    }
  }
  throw InputError(
      context.where,
      fmt::format("unknown figure {{{0}}} (to show it as typed, write {{{{{0}}}}}); {1}", name,
                  suggest(figure, known)));
}

std::size_t entry_meant(std::string_view name, std::size_t dot, const FigureContext& context) {
  const std::vector<std::string> ids = context.runs.ids();
  if (ids.empty()) {
    throw InputError(context.where,
                     fmt::format("{{{}}} is a figure of a search, but this scene has none; give it "
                                 "algorithms",
                                 name));
  }
  if (dot == std::string_view::npos && context.of.empty() && ids.size() > 1) {
    throw InputError(context.where,
                     fmt::format("{{{0}}} could be of any entry; name one, as in {{{1}.{0}}}", name,
                                 ids.front()));
  }
  const std::string_view usual = context.of.empty() ? ids.front() : context.of;
  const std::string_view id = dot == std::string_view::npos ? usual : name.substr(0, dot);
  const std::optional<std::size_t> panel = context.runs.panel_named(id);
  if (!panel) {
    throw InputError(context.where, fmt::format("{{{}}} names no entry of this scene; {}", name,
                                                suggest(id, ids)));
  }
  return *panel;
}

std::string figure_text(std::string_view name, const FigureContext& context) {
  if (const SceneFigure* figure = figure_named(scene_figures(), name)) {
    return figure->text(context.runs, context.tick);
  }
  const std::size_t dot = name.rfind('.');
  const std::string_view tail = dot == std::string_view::npos ? name : name.substr(dot + 1);
  const EntryFigure* figure = figure_named(entry_figures(), tail);
  if (figure == nullptr) {
    refuse_figure(name, tail, context);
  }
  const std::size_t panel = entry_meant(name, dot, context);
  const PanelRun& entry = context.runs.entries()[panel];
  RunAtTick now(entry,
                context.runs.only_carves()
                    ? entry.after(entry.steps())
                    : context.runs.clock().position(panel, static_cast<double>(context.tick)),
                context.replays);
  return figure->text(now);
}

}  // namespace

std::string fill_figures(std::string_view text, const FigureContext& context, Errors& errors) {
  std::string filled;
  std::size_t done = 0;
  for (std::size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos || text[close] == '{') {
      continue;
    }
    const std::string_view name = trim(text.substr(open + 1, close - open - 1));
    if (!looks_like_figure(name, context.runs)) {
      continue;
    }
    const bool doubled = open > done && text[open - 1] == '{' && text.substr(close, 2) == "}}";
    filled += text.substr(done, open - done);
    done = close + 1;
    try {
      filled += doubled ? std::string(text.substr(open + 1, close - open - 1))
                        : figure_text(name, context);
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  return filled += text.substr(done);
}

}  // namespace pathreel::timeline
