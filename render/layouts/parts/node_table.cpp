#include "layouts/parts/node_table.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "trace/replay.hpp"
#include "views/view_kinds.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

std::string written_arrival(const trace::World& world, const trace::Run& run,
                            const trace::Event& event) {
  using Kind = trace::EventKind;
  const trace::Method& method = run.method;
  if (event.kind != Kind::push && event.kind != Kind::improve && event.kind != Kind::reopen &&
      event.kind != Kind::cut) {
    return "";
  }
  const std::string value =
      method.counts_moves ? "" : key_text(event, words::leading_key(method), method);
  std::string text = view_kind(world).written_node(world, run, event.node, value);
  if (event.kind != Kind::push) {
    text = event.kind == Kind::cut ? phrase("steps.cut", {{"node", text}}) : text + "*";
  }
  // No-break spaces keep a node and its value on one line.
  return replaced(text, " ", no_break_space);
}

}  // namespace

std::vector<trace::SortKey> shown_keys(const trace::Method& method) {
  using trace::SortKey;
  switch (shown_key(method)) {
    case SortKey::f:
      return {SortKey::g, SortKey::h, SortKey::f};
    case SortKey::h:
      return {SortKey::g, SortKey::h};
    default:
      return {SortKey::g};
  }
}

std::string key_heading(trace::SortKey key, const trace::Method& method) {
  return key == trace::SortKey::g && method.counts_moves ? phrase("column.depth")
                                                         : std::string(words::key_name(key));
}

std::string key_text(const trace::Event& event, trace::SortKey key, const trace::Method& method) {
  return words::local_cost(trace::key_value(event, key, method));
}

StepTable tabulate_steps(const SceneContext& context, std::size_t panel, story::StepRange steps) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run& run = *panel_run(context, panel);
  const trace::Method& method = run.method;
  StepTable table{{phrase("steps.step"), phrase("steps.expand")}, {}};
  for (const trace::SortKey key : shown_keys(method)) {
    table.headings.push_back(key_heading(key, method));
  }
  const bool is_line = method.frontier == trace::FrontierKind::path;
  std::string joins = phrase(is_line ? "steps.tried_next" : "steps.joins",
                             {{"frontier", words::frontier_noun(method)}});
  if (!method.counts_moves) {
    joins = phrase("steps.with_value", {{"heading", joins}, {"key", table.headings.back()}});
  }
  table.headings.push_back(method.frontier == trace::FrontierKind::heap
                               ? phrase("steps.improves", {{"heading", joins}})
                               : joins);

  const std::vector<std::uint32_t>& ends = context.summaries.of(&run).step_ends;
  for (std::int64_t step = steps.first; step <= steps.last && step < std::ssize(ends); ++step) {
    const auto events = std::span(run.events).subspan(ends[step - 1], ends[step] - ends[step - 1]);
    auto event = std::ranges::find(events, trace::EventKind::expand, &trace::Event::kind);
    std::vector<std::string>& row = table.rows.emplace_back();
    row.push_back(std::to_string(step));
    row.push_back(view_kind(world).written_node(world, run, event->node, ""));
    for (const trace::SortKey key : shown_keys(method)) {
      row.push_back(key_text(*event, key, method));
    }
    std::string joined;
    for (; event != events.end(); ++event) {
      append_part(joined, ";  ", written_arrival(world, run, *event));
    }
    row.push_back(joined.empty() ? "–" : joined);
  }
  return table;
}

}  // namespace pathreel::paint
