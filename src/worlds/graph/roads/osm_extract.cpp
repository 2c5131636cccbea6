#include "worlds/graph/roads/osm_extract.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <new>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

/// The points of roads and shores that are kept. A graph made of so many takes about 1 GB.
constexpr std::size_t most_kept_points = 5'000'000;
/// The nodes in and around a box, of which only the ids are kept.
constexpr std::size_t most_box_nodes = 50'000'000;
/// A larger file is refused without a box, before minutes are spent on finding it too large.
constexpr std::uint64_t most_whole_bytes = 500'000'000;
/// About how much bzip2 shrinks an extract.
constexpr std::uint64_t bzip2_gain = 10;

/// A deque grows without copying itself.
using IdList = std::deque<OsmId>;

OsmTags tags_of(const osmium::OSMObject& object) {
  return [&object](const char* key) { return object.tags().get_value_by_key(key, ""); };
}

GraphPoint point_at(const osmium::Location& location) { return {location.lon(), location.lat()}; }

/// The box with as much again on each side, which is as far as a picture of it shows water.
GeoBox surroundings(const GeoBox& box) {
  const double reach = std::max({box.east - box.west, box.north - box.south, 0.01});
  return {box.west - reach, box.south - reach, box.east + reach, box.north + reach};
}

/// A box, and the nodes that lie in it.
struct NodesInBox {
  GeoBox box;
  IdList ids{};

  [[nodiscard]] bool touches(const osmium::Way& way) const {
    return std::ranges::any_of(way.nodes(), [&](const osmium::NodeRef& node) {
      return node.location().valid() ? box.contains(point_at(node.location()))
                                     : std::ranges::binary_search(ids, node.ref());
    });
  }
};

/// Reads the file several times, so that only what is wanted of a large one is ever in memory.
class ExtractReader {
 public:
  ExtractReader(const std::filesystem::path& file, const std::string& format, Travel travel,
                const std::optional<GeoBox>& box)
      // libosmium would download a relative name that begins like a URL.
      : file_(std::filesystem::absolute(file).string(), format),
        file_bytes_(std::filesystem::file_size(file)),
        travel_(travel) {
    if (box) {
      boxes_ = {{*box}, {surroundings(*box)}};
    }
  }

  OsmExtract read() && {
    namespace kinds = osmium::osm_entity_bits;
    check_file_size();
    if (!boxes_.empty()) {
      each_object(kinds::node, &ExtractReader::sort_into_boxes);
      for (NodesInBox& each : boxes_) {
        std::ranges::sort(each.ids);
      }
    }
    each_object(kinds::way | kinds::relation, &ExtractReader::take_road_or_lake);
    choose_lakes();
    each_object(kinds::way, &ExtractReader::take_water);
    std::ranges::sort(wanted_);
    each_object(kinds::node, &ExtractReader::take_node);

    std::vector<OsmNode>& nodes = extract_.nodes;
    std::ranges::stable_sort(nodes, {}, &OsmNode::id);
    const auto same = [](const OsmNode& a, const OsmNode& b) { return a.id == b.id; };
    nodes.erase(std::unique(nodes.begin(), nodes.end(), same), nodes.end());
    return std::move(extract_);
  }

 private:
  struct Membership {
    OsmId way = 0;
    std::size_t lake = 0;
    bool is_island = false;
  };

  void check_count(std::size_t count, std::size_t most, std::string_view things) const {
    if (count > most) {
      refuse_large_extract(
          fmt::format("{} {}", with_commas(static_cast<std::int64_t>(most)), things),
          !boxes_.empty());
    }
  }

  void check_unpacked(std::uint64_t bytes) const {
    if (bytes > 100 * (file_bytes_ + 1'000'000)) {
      throw InputError(
          "this file unpacks to over 100 times its size, as no real extract does; download one "
          "again, and cut a district from a large one with graph.bbox");
    }
  }

  void check_file_size() const {
    const bool packed = file_.compression() == osmium::io::file_compression::bzip2;
    const std::uint64_t most = most_whole_bytes / (packed ? bzip2_gain : 1);
    if (boxes_.empty() && file_bytes_ > most) {
      refuse_large_extract(byte_size(most), /*has_box=*/false);
    }
    if (!packed) {
      return;
    }
    // Blanks and comments give no objects, so `each_object` would never count them.
    osmium::io::Bzip2Decompressor text(open(file_.filename().c_str(), O_RDONLY | O_CLOEXEC));
    std::uint64_t bytes = 0;
    for (std::string more = text.read(); !more.empty(); more = text.read()) {
      check_interrupt();
      check_unpacked(bytes += more.size());
    }
  }

  void each_object(osmium::osm_entity_bits::type kinds,
                   void (ExtractReader::*visit)(const osmium::OSMObject&)) {
    osmium::io::Reader reader(file_, kinds, pool_);
    std::uint64_t bytes = 0;
    while (const osmium::memory::Buffer buffer = reader.read()) {
      check_interrupt();
      check_unpacked(bytes += buffer.committed());
      for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
        if (object.visible()) {
          (this->*visit)(object);
        }
      }
      check_count(std::max(wanted_.size(), members_.size()), most_kept_points,
                  "points of roads and shores");
    }
    reader.close();
  }

  void sort_into_boxes(const osmium::OSMObject& object) {
    const osmium::Location location = static_cast<const osmium::Node&>(object).location();
    for (NodesInBox& each : boxes_) {
      if (location.valid() && each.box.contains(point_at(location))) {
        each.ids.push_back(object.id());
        check_count(each.ids.size(), most_box_nodes, "nodes in and around it");
      }
    }
  }

  [[nodiscard]] bool is_in_box(const osmium::Way& way) const {
    return boxes_.empty() || boxes_.front().touches(way);
  }
  [[nodiscard]] bool is_near_box(const osmium::Way& way) const {
    return boxes_.empty() || boxes_.back().touches(way);
  }

  void take_road_or_lake(const osmium::OSMObject& object) {
    if (object.type() == osmium::item_type::relation) {
      take_lake(static_cast<const osmium::Relation&>(object));
      return;
    }
    const auto& way = static_cast<const osmium::Way&>(object);
    extract_.has_ways = true;
    if (std::optional<RoadRule> rule = road_rule_of(tags_of(way), travel_)) {
      if (is_in_box(way)) {
        extract_.roads.push_back({want(way), std::move(*rule)});
      }
    } else if (!boxes_.empty() && is_near_box(way)) {
      ways_near_.push_back(way.id());
    }
  }

  void take_lake(const osmium::Relation& relation) {
    if (water_kind_of(tags_of(relation)) != WaterKind::lake) {
      return;
    }
    for (const osmium::RelationMember& member : relation.members()) {
      if (member.type() == osmium::item_type::way) {
        members_.push_back(
            {member.ref(), extract_.lakes.size(), std::string_view(member.role()) == "inner"});
      }
    }
    extract_.lakes.emplace_back();
  }

  /// A lake that comes near the box is kept whole, so that its shore can be closed.
  void choose_lakes() {
    std::ranges::sort(ways_near_);
    std::vector<bool> chosen(extract_.lakes.size(), boxes_.empty());
    for (const Membership& member : members_) {
      if (std::ranges::binary_search(ways_near_, member.way)) {
        chosen[member.lake] = true;
      }
    }
    std::erase_if(members_, [&](const Membership& member) { return !chosen[member.lake]; });
    std::ranges::stable_sort(members_, {}, &Membership::way);
  }

  void take_water(const osmium::OSMObject& object) {
    const auto& way = static_cast<const osmium::Way&>(object);
    const auto first = std::ranges::lower_bound(members_, way.id(), {}, &Membership::way);
    const auto last = std::ranges::upper_bound(members_, way.id(), {}, &Membership::way);
    for (auto member = first; member != last; ++member) {
      OsmLake& lake = extract_.lakes[member->lake];
      (member->is_island ? lake.islands : lake.shores).push_back(want(way));
    }
    const WaterKind water = water_kind_of(tags_of(way));
    if (water == WaterKind::none || !is_near_box(way)) {
      return;
    }
    if (water != WaterKind::lake) {
      (water == WaterKind::river ? extract_.rivers : extract_.coasts).push_back(want(way));
    } else if (first == last) {
      extract_.lakes.push_back({{want(way)}, {}});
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
    constexpr std::array<std::string_view, 4> sizes{"city", "town", "village", "suburb"};
    const auto* size = std::ranges::find(sizes, object.tags().get_value_by_key("place", ""));
    if (size != sizes.end() && (boxes_.empty() || boxes_[0].box.contains(point_at(location)))) {
      extract_.settlements.push_back({osm_name_of(tags_of(object)), point_at(location),
                                      static_cast<int>(size - sizes.begin())});
    }
  }

  std::vector<OsmId> want(const osmium::Way& way) {
    std::vector<OsmId> ids;
    ids.reserve(way.nodes().size());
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
  std::uint64_t file_bytes_;
  osmium::thread::Pool pool_{2};
  Travel travel_;
  std::vector<NodesInBox> boxes_;  ///< None; or the user's box and then its surroundings.
  IdList ways_near_;
  std::vector<OsmId> wanted_;
  std::vector<Membership> members_;
  OsmExtract extract_;
};

}  // namespace

OsmExtract read_osm_extract(const std::filesystem::path& file, const std::string& format,
                            Travel travel, const std::optional<GeoBox>& box) {
  try {
    return ExtractReader(file, format, travel, box).read();
  } catch (const InputError&) {
    throw;
  } catch (const std::bad_alloc&) {
    refuse_large_extract("fits in memory", box.has_value());
  } catch (const std::exception& error) {
    check_interrupt();
    throw InputError(fmt::format(
        "this OpenStreetMap file is cut off or damaged ({}); download it again", error.what()));
  }
}

}  // namespace pathreel::worlds
