#include "worlds/graph/roads/osm_extract.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <new>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"

namespace pathreel::worlds {
namespace {

OsmTags tags_of(const osmium::OSMObject& object) {
  return [&object](const char* key) { return object.tags().get_value_by_key(key, ""); };
}

GraphPoint point_at(const osmium::Location& location) { return {location.lon(), location.lat()}; }

void sort_ids(std::vector<OsmId>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

/// Reads the file three times, so that only what is wanted of a large one is ever in memory.
class ExtractReader {
 public:
  ExtractReader(const std::filesystem::path& file, const std::string& format, Travel travel,
                const std::optional<GeoBox>& box)
      // libosmium would download a relative name that begins like a URL.
      : file_(std::filesystem::absolute(file).string(), format), travel_(travel), box_(box) {}

  OsmExtract read() && {
    namespace kinds = osmium::osm_entity_bits;
    each_object(box_ ? kinds::node | kinds::relation : kinds::relation, &ExtractReader::survey);
    sort_ids(in_box_);
    each_object(kinds::way, &ExtractReader::take_way);
    sort_ids(wanted_);
    each_object(kinds::node, &ExtractReader::take_node);

    std::vector<OsmNode>& nodes = extract_.nodes;
    std::ranges::stable_sort(nodes, {}, &OsmNode::id);
    const auto same = [](const OsmNode& a, const OsmNode& b) { return a.id == b.id; };
    nodes.erase(std::unique(nodes.begin(), nodes.end(), same), nodes.end());
    return std::move(extract_);
  }

 private:
  struct Membership {
    std::size_t lake = 0;
    bool is_island = false;
  };

  void each_object(osmium::osm_entity_bits::type kinds,
                   void (ExtractReader::*visit)(const osmium::OSMObject&)) {
    osmium::io::Reader reader(file_, kinds, pool_);
    while (const osmium::memory::Buffer buffer = reader.read()) {
      check_interrupt();
      for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
        if (object.visible()) {
          (this->*visit)(object);
        }
      }
    }
    reader.close();
  }

  void survey(const osmium::OSMObject& object) {
    if (object.type() == osmium::item_type::node) {
      const osmium::Location location = static_cast<const osmium::Node&>(object).location();
      if (location.valid() && box_ && box_->contains(point_at(location))) {
        in_box_.push_back(object.id());
      }
    } else if (water_kind_of(tags_of(object)) == WaterKind::lake) {
      for (const auto& member : static_cast<const osmium::Relation&>(object).members()) {
        if (member.type() == osmium::item_type::way) {
          members_.emplace(member.ref(), Membership{extract_.lakes.size(),
                                                    std::string_view(member.role()) == "inner"});
        }
      }
      extract_.lakes.emplace_back();
    }
  }

  void take_way(const osmium::OSMObject& object) {
    const auto& way = static_cast<const osmium::Way&>(object);
    const OsmTags tags = tags_of(way);
    if (std::optional<RoadRule> rule = road_rule_of(tags, travel_); rule && is_in_box(way)) {
      extract_.roads.push_back({want(way), std::move(*rule)});
    }
    const auto [first, last] = members_.equal_range(way.id());
    for (auto member = first; member != last; ++member) {
      OsmLake& lake = extract_.lakes[member->second.lake];
      (member->second.is_island ? lake.islands : lake.shores).push_back(want(way));
    }
    const WaterKind water = water_kind_of(tags);
    if (water == WaterKind::lake && first == last) {
      extract_.lakes.push_back({{want(way)}, {}});
    } else if (water == WaterKind::river && is_in_box(way)) {
      extract_.rivers.push_back(want(way));
    } else if (water == WaterKind::coast) {
      extract_.coasts.push_back(want(way));
    }
  }

  void take_node(const osmium::OSMObject& object) {
    const osmium::Location location = static_cast<const osmium::Node&>(object).location();
    if (!location.valid()) {
      return;
    }
    if (std::ranges::binary_search(wanted_, object.id())) {
      extract_.nodes.push_back({object.id(), point_at(location)});
    }
    constexpr std::array<std::string_view, 3> sizes{"city", "town", "village"};
    const auto* size = std::ranges::find(sizes, object.tags().get_value_by_key("place", ""));
    if (size != sizes.end()) {
      extract_.settlements.push_back({osm_name_of(tags_of(object)), point_at(location),
                                      static_cast<int>(size - sizes.begin())});
    }
  }

  [[nodiscard]] bool is_in_box(const osmium::Way& way) const {
    return !box_ || std::ranges::any_of(way.nodes(), [&](const osmium::NodeRef& node) {
      return node.location().valid() ? box_->contains(point_at(node.location()))
                                     : std::ranges::binary_search(in_box_, node.ref());
    });
  }

  std::vector<OsmId> want(const osmium::Way& way) {
    std::vector<OsmId> ids;
    for (const osmium::NodeRef& node : way.nodes()) {
      ids.push_back(node.ref());
      // Overpass's `out geom` gives places on the ways, and no nodes.
      if (node.location().valid()) {
        extract_.nodes.push_back({node.ref(), point_at(node.location())});
      }
    }
    wanted_.insert(wanted_.end(), ids.begin(), ids.end());
    return ids;
  }

  osmium::io::File file_;
  osmium::thread::Pool pool_{2};
  Travel travel_;
  std::optional<GeoBox> box_;
  std::vector<OsmId> in_box_;
  std::vector<OsmId> wanted_;
  std::unordered_multimap<OsmId, Membership> members_;
  OsmExtract extract_;
};

}  // namespace

OsmExtract read_osm_extract(const std::filesystem::path& file, const std::string& format,
                            Travel travel, const std::optional<GeoBox>& box) {
  try {
    return ExtractReader(file, format, travel, box).read();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    check_interrupt();
    throw InputError(fmt::format(
        "this OpenStreetMap file is cut off or damaged ({}); download it again", error.what()));
  }
}

}  // namespace pathreel::worlds
