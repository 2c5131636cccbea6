#include "worlds/graph/roads/osm_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <tuple>

#include "base/text.hpp"
#include "worlds/graph/files/graph_file.hpp"
#include "worlds/graph/roads/road_network.hpp"
#include "worlds/graph/roads/water_shapes.hpp"

namespace pathreel::worlds {
namespace {

std::optional<GeoBox> read_geo_box(const Value& value) {
  std::vector<double> sides;
  for (const Value& item : value.items) {
    sides.push_back(parse_number(item.text).value_or(999));
  }
  if (sides.size() != 4 || sides[0] < -180 || sides[0] >= sides[2] || sides[2] > 180 ||
      sides[1] < -90 || sides[1] >= sides[3] || sides[3] > 90) {
    return std::nullopt;
  }
  return GeoBox{sides[0], sides[1], sides[2], sides[3]};
}

std::string osmium_format(const FileHead& head) {
  if (head.extension == ".bz2") {
    return "osm" + head.extension;
  }
  return head.extension == ".pbf" ? "pbf" : "osm";
}

CostUnit road_cost_unit(const GraphFile& file) {
  const std::string cost = lower(file.cost);
  if (!cost.empty() && cost != "distance" && cost != "time") {
    throw InputError(file.cost_where, fmt::format("roads have no cost {}; use distance or time",
                                                  in_quotes(file.cost)));
  }
  return cost == "time" ? CostUnit::seconds : CostUnit::metres;
}

std::string_view travelling(Travel travel) {
  return travel == Travel::walk ? "walking" : "driving";
}

[[noreturn]] void refuse_roadless(const GraphFile& file, const OsmExtract& extract) {
  const RoadKeys& keys = file.roads;
  // Ways come after all nodes, and a .pbf that ends between two blocks looks whole.
  if (!extract.has_ways) {
    throw InputError(
        "this OpenStreetMap file is cut off or damaged (it has no ways); download it again");
  }
  if (keys.box) {
    throw InputError(keys.box_where,
                     fmt::format("no road for {} lies in this box; give it as [west, south, east, "
                                 "north], with the longitudes first",
                                 travelling(keys.travel)));
  }
  if (!extract.roads.empty()) {
    throw InputError("the file has roads but not their nodes; export it with them");
  }
  throw InputError(fmt::format("the file has no road for {}; use {}a larger extract",
                               travelling(keys.travel),
                               keys.travel == Travel::drive ? "'travel: walk' or " : ""));
}

void check_ends_are_on_roads(const RoadKeys& keys, const GraphDraft& draft) {
  Errors errors;
  for (const Value& end : keys.ends) {
    if (end.is_scalar() && lower(end.text) != "none" && !draft.builder.find(end.text)) {
      errors.add(
          end.where,
          fmt::format("{} is not the id of a node on a road for {}{}; give one that is, or a "
                      "position as {{lat: 43.73, lon: 7.42}}",
                      in_quotes(end.text), travelling(keys.travel), keys.box ? " in the box" : ""));
    }
  }
  errors.throw_if_any();
}

void note_broken_roads(const OsmExtract& extract, Notices& notices) {
  const auto broken = std::ranges::count_if(extract.roads, [&](const OsmRoad& road) {
    return std::ranges::any_of(road.nodes, [&](OsmId id) { return extract.find(id) == nullptr; });
  });
  if (broken > 0) {
    notices.note(fmt::format("the file lacks nodes of {}; a road stops where one is missing",
                             counted(broken, "road")));
  }
}

/// The largest settlement among the roads, and of equals the most central.
std::string settlement_among(const OsmExtract& extract, const GeoBox& roads) {
  const GraphPoint centre{(roads.west + roads.east) / 2, (roads.south + roads.north) / 2};
  const auto standing = [&](const OsmSettlement& settlement) {
    return std::tuple(!roads.contains(settlement.place), settlement.rank,
                      great_circle_metres(centre, settlement.place));
  };
  const auto best = std::ranges::min_element(extract.settlements, {}, standing);
  return best != extract.settlements.end() && roads.contains(best->place) ? best->name : "";
}

GraphDraft read_roads(const GraphFile& file, Notices& notices) {
  const RoadKeys& keys = file.roads;
  const CostUnit unit = road_cost_unit(file);
  const OsmExtract extract = read_osm_extract(
      file.file.path, osmium_format(head_of(file.file.path)), keys.travel, keys.box);
  std::vector<OsmId> kept;
  for (const Value& end : keys.ends) {
    if (const std::optional<OsmId> id = parse_integer(end.text)) {
      kept.push_back(*id);
    }
  }
  GraphDraft draft = road_network(extract, unit, kept, keys.box);
  if (draft.builder.edges().empty()) {
    refuse_roadless(file, extract);
  }
  check_ends_are_on_roads(keys, draft);
  note_broken_roads(extract, notices);

  std::vector<GraphPoint> junctions;
  for (trace::Node node = 0; node < draft.builder.names().size(); ++node) {
    junctions.push_back(draft.builder.place_of(node).value_or(GraphPoint{}));
  }
  draft.geographic = true;
  draft.title = settlement_among(extract, box_round(junctions));
  draft.geography.water = water_around(extract, junctions);
  draft.geography.unit = unit;
  draft.geography.travel = keys.travel;
  draft.geography.credit = openstreetmap_credit;
  return draft;
}

GraphDraft read_osm_file(const GraphFile& file, Notices& notices) {
  require_file(file.file.path, file.file.where);
  if (file.directed) {
    throw InputError(file.file.where,
                     "roads take their directions from their tags; remove 'directed'");
  }
  return placing_faults([&] { return file.file.where; }, [&] { return read_roads(file, notices); });
}

}  // namespace

RoadKeys::RoadKeys(const Options& options, Errors& errors) : box_where(options.where("bbox")) {
  if (options.given("travel") && options.text("travel") == "walk") {
    travel = Travel::walk;
  }
  if (options.given("bbox")) {
    box = read_geo_box(options.value("bbox"));
    if (!box) {
      errors.add(box_where,
                 "bbox is [west, south, east, north] in degrees; write it as [7.41, 43.72, 7.44, "
                 "43.75]");
    }
  }
  for (const std::string_view key : {"bbox", "travel"}) {
    if (options.given(key)) {
      given = key;
      given_where = options.where(key);
    }
  }
  ends = options.value("goals").items;
  ends.push_back(options.value("start"));
  ends.push_back(options.value("goal"));
}

bool is_osm_file_name(std::string_view name) {
  const std::string small = lower(name);
  return small.ends_with(".osm") || small.ends_with(".pbf") || small.ends_with(".osm.bz2");
}

extern const GraphFormat osm_format{
    .recognises =
        [](const FileHead& head) {
          return head.extension == ".osm" || head.extension == ".pbf" || head.extension == ".bz2" ||
                 (head.text.starts_with('<') && head.text.find("<osm ") != std::string::npos);
        },
    .read = read_osm_file,
    .extensions = ".osm .pbf .bz2"};

}  // namespace pathreel::worlds
