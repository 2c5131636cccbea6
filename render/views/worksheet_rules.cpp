#include "views/worksheet_rules.hpp"

#include <span>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "views/view_kinds.hpp"
#include "words/caption_writer.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

std::string tie_rule(const trace::Method& method) {
  if (method.frontier != trace::FrontierKind::heap || method.order.size() < 2) {
    return "";
  }
  std::string rule;
  for (const trace::SortKey key : std::span(method.order).subspan(1)) {
    const char* tie = key == trace::SortKey::first_in  ? "rule.tie_first"
                      : key == trace::SortKey::last_in ? "rule.tie_last"
                                                       : "rule.tie_lower";
    const std::string next = phrase(tie, {{"key", words::key_name(key)}});
    rule = rule.empty() ? next : phrase("rule.tie_then", {{"first", rule}, {"second", next}});
  }
  return phrase("rule.tie", {{"rules", rule}});
}

std::string heuristic_words(const trace::Method& method) {
  const std::string& name = method.heuristic;
  if (name == "misplaced" || name == "linear-conflict") {
    return phrase(name == "misplaced" ? "rule.misplaced" : "rule.linear_conflict");
  }
  for (const char* distance : {"manhattan", "octile", "chebyshev", "euclidean", "straight-line"}) {
    if (name == distance) {
      const char* to = method.two_sided ? "other" : method.from_goal ? "agent" : "goal";
      return phrase("rule.distance", {{"name", name}, {"to", to}});
    }
  }
  return name == "zero" ? "0" : name;
}

}  // namespace

std::string order_rule(const trace::Method& method, std::string_view key) {
  const std::string order = words::order_of(method);
  return order.empty() ? "" : phrase(key, {{"order", order}});
}

std::string heuristic_rule(const trace::Method& method) {
  if (method.heuristic.empty()) {
    return "";
  }
  const std::string scale = words::local_cost(method.heuristic_scale, 4);
  return phrase(scale == "1" ? "rule.h" : "rule.h_scaled",
                {{"heuristic", heuristic_words(method)}, {"scale", scale}});
}

std::string revisit_rule(const trace::World& world, const trace::Method& method) {
  return method.frontier != trace::FrontierKind::path
             ? ""
             : phrase("rule.revisit",
                      {{"noun", world.node_noun()},
                       {"key", method.counts_moves ? phrase("column.depth") : "g"}});
}

std::string rules_of(const trace::World& world, const trace::Run& run) {
  std::string rules;
  for (const std::string& rule : view_kind(world).rules(world, run.method)) {
    append_part(rules, " ", rule);
  }
  append_part(rules, " ", tie_rule(run.method));
  return rules;
}

}  // namespace pathreel::paint
