#include "layouts/explain/frontier_columns.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/replay.hpp"
#include "views/view_kinds.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// As long as the longest value under a key, judged by a few thousand of the events.
std::string widest_value(const trace::World& world, const trace::Run& run, trace::SortKey key) {
  const bool in_units = !world.traits().cost_unit.empty();
  trace::Cost most = 0;
  bool fractions = false;
  std::size_t longest = 1;
  const std::size_t stride = 1 + run.events.size() / 5000;
  for (std::size_t index = 0; index < run.events.size(); index += stride) {
    const trace::Cost value = trace::key_value(run.events[index], key, run.method);
    if (value != trace::unknown_cost && value != trace::infinite_cost) {
      most = std::max(most, value);
      fractions = fractions || value % trace::unit_cost != 0;
      if (in_units) {
        longest = std::max(longest,
                           count_characters(words::amount(world, value, run.method.counts_moves)));
      }
    }
  }
  return in_units ? std::string(longest, '0')
                  : std::to_string(most / trace::unit_cost + 1) + (fractions ? ".00" : "");
}

}  // namespace

FrontierColumns::FrontierColumns(const SceneContext& context, std::size_t panel, int size)
    : context_(&context), rows_(context, size) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run& run = *panel_run(context, panel);
  const std::vector<std::uint32_t>& ends = context.summaries.of(&run).step_ends;
  const std::vector<NodeColumn> of_node = view_kind(world).node_columns(world, run);
  for (const NodeColumn& column : of_node) {
    add(column.heading, column.widest, column.rank,
        [text = column.text](const trace::Event& event) { return text(event.node); });
  }
  add(phrase("column.parent"), of_node.front().widest, 3,
      [name = of_node.front().text](const trace::Event& event) {
        return event.parent == trace::no_node ? "–" : name(event.parent);
      });
  add(phrase("column.joined"), std::to_string(run.result.expanded), 2,
      [&run, &ends](const trace::Event& event) {
        return std::to_string(
            std::upper_bound(ends.begin(), ends.end(), &event - run.events.data()) - ends.begin());
      });
  const std::vector<trace::SortKey> keys = shown_keys(run.method);
  // The names of streets are long, and in a narrow frame they would leave the map no room.
  const bool narrow = context.area.width < 50 * context.metrics.small;
  const int terms_rank = narrow && world.address(world.start_node()) ? 2 : needed;
  for (const trace::SortKey key : keys) {
    add(key_heading(key, run.method), widest_value(world, run, key),
        key == keys.back() ? 0 : terms_rank, [&world, &run, key](const trace::Event& event) {
          return words::amount(world, trace::key_value(event, key, run.method),
                               run.method.counts_moves);
        });
  }
  columns_.back().bold = !run.method.counts_moves;
}

void FrontierColumns::add(std::string heading, const std::string& widest, int rank,
                          std::function<std::string(const trace::Event&)> text) {
  const int width = std::max(text_width(*context_, heading, rows_.heading),
                             text_width(*context_, widest, rows_.mono));
  columns_.push_back({std::move(heading), std::move(text), width, rank});
}

int FrontierColumns::width_up_to(int rank) const {
  int width = 2 * rows_.pad - rows_.mono.size;
  for (const Column& column : columns_) {
    width += column.rank <= rank ? column.width + rows_.mono.size : 0;
  }
  return width;
}

int FrontierColumns::rank_in(int width) const {
  int rank = 4;
  while (rank > 0 && width_up_to(rank) > width) {
    --rank;
  }
  return rank;
}

std::string FrontierColumns::name_of(const trace::Event& event) const {
  return columns_.front().text(event);
}

std::vector<canvas::Text> FrontierColumns::texts(Rect row, const trace::Event* event, Color ground,
                                                 bool lit) const {
  const int rank = rank_in(row.width);
  const auto shown = std::count_if(columns_.begin(), columns_.end(),
                                   [&](const Column& column) { return column.rank <= rank; });
  // The eye loses a row whose columns are too far apart.
  const int space =
      rows_.mono.size +
      std::min((row.width - width_up_to(rank)) / static_cast<int>(shown - 1), 4 * rows_.mono.size);
  const style::Theme& theme = context_->theme;
  std::vector<canvas::Text> texts;
  int x = row.x + rows_.pad;
  for (const Column& column : columns_) {
    if (column.rank > rank) {
      continue;
    }
    const bool first = &column == &columns_.front();
    canvas::Font font = event == nullptr ? rows_.heading : rows_.mono;
    font.weight = event != nullptr && column.bold ? canvas::Weight::bold : font.weight;
    const bool quiet = event == nullptr || column.rank == 2 || column.rank == 3;
    const Color ink = quiet ? theme.muted : (lit ? theme.highlight : theme.text);
    texts.push_back(on_middle(*context_, event == nullptr ? column.heading : column.text(*event),
                              {first ? x : x + column.width, row.y + row.height / 2}, font,
                              style::legible(ink, ground),
                              first ? canvas::Align::left : canvas::Align::right));
    x += column.width + space;
  }
  return texts;
}

}  // namespace pathreel::paint
