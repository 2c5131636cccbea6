#include "views/graph/layout/label_texts.hpp"

#include <algorithm>

#include "paint/entry_label.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/node_values.hpp"

namespace pathreel::paint::graphs {
namespace {

void keep_longer(std::string& kept, std::string text) {
  if (text.size() > kept.size()) {
    kept = std::move(text);
  }
}

void add_run_texts(LabelTexts& texts, const SceneContext& context, const ShownGraph& shown,
                   const trace::Run& run) {
  const NodeValues values(context, shown.graph, run);

  for (std::size_t index = 0; index < shown.nodes.size(); ++index) {
    keep_longer(texts.named_values[index], values.unreached(shown.nodes[index]));
    if (is_paper(context) && context.scene.show != story::Show::handout) {
      keep_longer(texts.estimates[index], values.estimate(shown.nodes[index]));
      keep_longer(texts.named_values[index], texts.estimates[index]);
    }
  }
  for (const trace::Event& event : run.events) {
    const trace::Node index =
        event.kind <= trace::EventKind::cut ? shown.index_of(event.node) : trace::no_node;
    if (index != trace::no_node) {
      keep_longer(texts.named_values[index], values.named(event));
      keep_longer(texts.longest_bare_value, values.bare(event));
    }
  }
}

}  // namespace

LabelTexts label_texts(const SceneContext& context, const ShownGraph& shown) {
  LabelTexts texts;
  for (const trace::Node node : shown.nodes) {
    texts.names.push_back(one_line(shown.graph.names[node]));
  }
  texts.named_values.resize(shown.nodes.size());
  texts.estimates.resize(shown.nodes.size());
  // Outside an explanation depths alone only crowd the picture, whose colours tell as much.
  bool telling = context.scene.look.layout == story::Layout::explain;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* run = panel_run(context, panel);
    if (run != nullptr && &panel_world(context, panel) == &shown.graph &&
        !shares_one_map(context)) {
      add_run_texts(texts, context, shown, *run);
      telling = telling || !run->method.counts_moves || !run->method.heuristic.empty();
    }
  }
  if (!telling) {
    texts.longest_bare_value.clear();
  }
  return texts;
}

canvas::Text name_label(const SceneContext& context, const std::vector<std::string>& names,
                        std::size_t index, const canvas::Font& font, bool stacked) {
  const int line = 9 * font.size;
  const int width = text_width(context, names[index], font);
  if (width <= line) {
    std::string name = names[index];
    const std::size_t space = std::min(name.find(' ', name.size() / 3), name.rfind(' '));
    if (stacked && space != std::string::npos) {
      name[space] = '\n';
    }
    return {.text = name, .font = font};
  }
  const int most = 5 * line / 2;
  return {.text = width <= most ? names[index] : Label(context, names, index).cut_to(most, font),
          .font = font,
          .wrap = line};
}

Size ink_size(const SceneContext& context, const canvas::Text& text) {
  const Size lines = context.type.measure(text.text, text.font, text.wrap);
  return {lines.width, lines.height - text.font.size / 4};
}

}  // namespace pathreel::paint::graphs
