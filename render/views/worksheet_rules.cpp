#include "views/worksheet_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <span>

#include "base/text.hpp"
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
    rule += rule.empty() ? "a tie goes to " : ", then to ";
    if (key == trace::SortKey::first_in || key == trace::SortKey::last_in) {
      rule += key == trace::SortKey::first_in ? "whichever joined first" : "whichever joined last";
    } else {
      rule += "the lower " + std::string(words::key_name(key));
    }
  }
  return rule + " (to improve is to join anew)";
}

}  // namespace

std::string order_rule(const trace::Method& method, std::string_view before,
                       std::string_view after) {
  return method.neighbour_order.empty()
             ? ""
             : fmt::format("{} {}{}", before, fmt::join(method.neighbour_order, ", "), after);
}

std::string heuristic_rule(const trace::Method& method) {
  static const std::map<std::string, std::string> meanings{
      {"manhattan", "the Manhattan distance to the goal"},
      {"octile", "the octile distance to the goal"},
      {"chebyshev", "the Chebyshev distance to the goal"},
      {"euclidean", "the straight-line distance to the goal"},
      {"misplaced", "the number of misplaced tiles"},
      {"linear-conflict", "the Manhattan distance plus linear conflicts"}};
  if (method.heuristic.empty()) {
    return "";
  }
  const auto meaning = meanings.find(method.heuristic);
  std::string text = meaning == meanings.end() ? method.heuristic : meaning->second;
  if (const std::size_t end = text.rfind(" to the goal");
      end != std::string::npos && (method.from_goal || method.two_sided)) {
    text = text.substr(0, end) + (method.two_sided ? " to the other end" : " to the agent");
  }
  const std::string scale = short_number(trace::to_number(method.heuristic_scale), 4);
  return "for h, use " + text + (scale == "1" ? "" : ", times " + scale);
}

std::string revisit_rule(const trace::World& world, const trace::Method& method) {
  return method.frontier != trace::FrontierKind::path
             ? ""
             : fmt::format("skip a {} already reached under this bound at no greater {}",
                           world.node_noun(), method.counts_moves ? "depth" : "g");
}

std::string rules_of(const trace::World& world, const trace::Run& run) {
  std::string rules;
  for (const std::string& rule : view_kind(world).rules(world, run.method)) {
    words::add_sentence(rules, rule);
  }
  words::add_sentence(rules, tie_rule(run.method));
  return rules;
}

}  // namespace pathreel::paint
