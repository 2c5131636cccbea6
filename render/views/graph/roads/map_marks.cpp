#include "views/graph/roads/map_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "paint/lit_names.hpp"
#include "paint/markers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::graphs {
namespace {

/// A caption tells a whole step, but a node is marked only once the search has come to it.
bool is_marked(const words::Mention& mention, const trace::Replay& replay) {
  return mention.role != words::MentionRole::current &&
         (replay.arrival(mention.node) != nullptr ||
          replay.arrival(mention.node, trace::Side::backward) != nullptr);
}

}  // namespace

Polyline way_to_current(const StreetMap& map, const trace::Replay& replay) {
  const trace::Event* current = replay.current();
  // Someone else's parents may go round in a circle.
  std::vector<trace::Node> nodes{current->node};
  for (const trace::Event* event = current; event != nullptr && event->parent != trace::no_node &&
                                            nodes.size() <= map.graph.names.size();
       event = replay.arrival(event->parent, current->side)) {
    nodes.push_back(event->parent);
  }
  if (current->side == trace::Side::forward) {
    std::ranges::reverse(nodes);
  }
  return map.route(nodes);
}

void MapMarks::add_ends(bool reached) const {
  const double radius = std::max(7.0, 14 * map.unit);
  if (map.shows(map.graph.start)) {
    add_start(picture, context.theme, {map.place(map.graph.start), radius});
  }
  for (const trace::Node goal : map.graph.goals) {
    if (map.shows(goal)) {
      add_goal(picture, context.theme, {map.place(goal), radius}, reached);
    }
  }
}

void MapMarks::add_way_to_current(const trace::Replay& replay) const {
  if (replay.current() != nullptr && moment.pace <= most_flashes) {
    picture.add(
        canvas::Lines{{way_to_current(map, replay)}, context.theme.current, 1.3 * map.street_width},
        map.area);
  }
}

void MapMarks::add_search_marks(const trace::Replay& replay, const timeline::Position& position,
                                bool explain) const {
  const double radius = std::max(5.0, 9 * map.unit);
  if (const trace::Event* meeting = replay.meeting();
      meeting != nullptr && map.shows(meeting->node)) {
    add_meeting(picture, context.theme, {map.place(meeting->node), radius});
  }
  for (const words::Mention& mention : position.mentions) {
    if (explain && !position.finished && is_marked(mention, replay) && map.shows(mention.node)) {
      picture.add(canvas::Circle{map.place(mention.node), 0.8 * radius,
                                 role_color(context.theme, mention.role), context.theme.casing,
                                 2 * map.unit},
                  map.area);
    }
  }
  const trace::Event* current = replay.current();
  if (explain && current != nullptr && !position.finished && map.shows(current->node)) {
    picture.add(canvas::Circle{map.place(current->node), radius, context.theme.current,
                               context.theme.casing, 2 * map.unit},
                map.area);
  }
}

void MapMarks::add_goal_pointer() const {
  const std::vector<trace::Node>& goals = map.graph.goals;
  if (goals.size() != 1 || map.shows(goals[0])) {
    return;
  }
  const double radius = std::max(6.0, 11 * map.unit);
  const Vec centre = centre_of(map.area);
  const Vec towards = unit(map.place(goals[0]) - centre);
  const double reach = std::min((map.area.width / 2.0 - 3 * radius) / std::abs(towards.x),
                                (map.area.height / 2.0 - 3 * radius) / std::abs(towards.y));
  add_goal(picture, context.theme, {centre + towards * reach, radius}, false);
  picture.add(arrow_head(context.theme, {centre + towards * (reach + 1.8 * radius), 0.7 * radius},
                         towards));
}

void MapMarks::add_pointed_out(std::size_t panel) const {
  const Color color = context.theme.highlight;
  const double radius = std::max(9.0, 18 * map.unit);
  for (const PlaceName& place : moment.highlights) {
    const std::string* name = std::get_if<std::string>(&place);
    const auto part = name == nullptr ? std::nullopt : worlds::part_named(map.graph, *name);
    if (part && part->to != trace::no_node) {
      picture.add(
          canvas::Lines{{map.route(std::array{part->node, part->to})}, color, 3 * map.street_width},
          map.area);
    } else if (part) {
      picture.add(canvas::Circle{map.place(part->node), radius, {}, color, radius / 5}, map.area);
    }
  }
  if (!moment.question || moment.question->panel != panel) {
    return;
  }
  // Several junctions may lie on the same streets, so a choice is known by its letter.
  const canvas::Font font{context.metrics.small, canvas::Weight::bold};
  const int side = font.size * 3 / 2;
  for (std::size_t choice = 0; choice < moment.question->nodes.size(); ++choice) {
    const trace::Node node = moment.question->nodes[choice];
    if (node < map.graph.names.size() && map.shows(node)) {
      const Rect box = box_around(map.place(node), {side, side});
      picture.add(canvas::Box{box, color, side / 2.0});
      picture.add(on_middle(context, timeline::choice_letter(choice),
                            {box.x + side / 2, box.y + side / 2}, font,
                            style::ink_on(context.theme, color), canvas::Align::centre));
      picture.choice_areas.push_back({choice, box});
    }
  }
}

}  // namespace pathreel::paint::graphs
