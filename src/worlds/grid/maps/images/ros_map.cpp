#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/maps/images/image.hpp"
#include "worlds/text_rows.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::uint64_t max_ros_file_bytes = 100'000;

struct RosSetting {
  std::string text;
  Location where;
};

/// The scalar without its quotes or its comment.
std::string_view ros_scalar(std::string_view text) {
  if (text.starts_with('"') || text.starts_with('\'')) {
    return text.substr(1, text.find(text.front(), 1) - 1);
  }
  return trim(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
}

/// The YAML file of a ROS map. Its tools write one `key: value` a line, and no more is read.
class RosDescription {
 public:
  explicit RosDescription(const NamedFile& file)
      : folder_(file.path.parent_path()),
        source_(read_text(file.path, max_ros_file_bytes, file.where)) {
    for (const TextRow& row : rows_of(source_)) {
      const std::size_t colon = row.text.find(':');
      if (colon == std::string_view::npos || trim(row.text).starts_with('#')) {
        continue;
      }
      const std::string key = lower(ros_scalar(trim(row.text.substr(0, colon))));
      const std::size_t gap = row.text.substr(colon + 1).starts_with(no_break_space) ? 2 : 0;
      const std::string_view value = trim(row.text.substr(colon + 1 + gap));
      const RosSetting setting{std::string(ros_scalar(value)),
                               value.empty() ? row.where : row.at(value)};
      if (!settings_.emplace(key, setting).second) {
        throw InputError(row.where, in_quotes(key) + " is given twice; keep one");
      }
    }
  }

  [[nodiscard]] NamedFile image() const {
    const RosSetting& image = required("image", "map.pgm");
    const std::filesystem::path named = folder_ / image.text;
    // A saved map often names its image by a path on the robot.
    const std::filesystem::path beside = folder_ / named.filename();
    std::error_code ignored;
    return {!exists(named, ignored) && exists(beside, ignored) ? beside : named, image.where};
  }

  /// For each grey, whether it is free space. Unknown space is not.
  [[nodiscard]] std::array<bool, 256> free_greys() const {
    const RosSetting& threshold = required("free_thresh", "0.196");
    const double most = parse_number(threshold.text).value_or(-1);
    if (most < 0 || most > 1) {
      throw InputError(threshold.where,
                       in_quotes(threshold.text) + " is not a threshold; use a number from 0 to 1");
    }
    const bool raw = is_raw();
    const bool negate = negated();
    std::array<bool, 256> open{};
    for (int grey = 0; grey < 256; ++grey) {
      // Nav2 compares in single precision, which decides a grey that lies on the threshold.
      const float shade = static_cast<float>(grey) / 255.0F;
      const float occupancy = negate ? shade : 1.0F - shade;
      open[grey] = raw ? grey / 100.0 <= most : occupancy <= static_cast<float>(most);
    }
    return open;
  }

  /// A raw image holds occupancy itself, in per cent.
  [[nodiscard]] bool is_raw() const {
    const std::string mode =
        settings_.contains("mode") ? lower(settings_.at("mode").text) : "trinary";
    if (mode != "trinary" && mode != "scale" && mode != "raw") {
      throw InputError(settings_.at("mode").where,
                       in_quotes(mode) + " is not a mode; use trinary, scale or raw");
    }
    return mode == "raw";
  }

  [[nodiscard]] std::optional<double> metres_per_cell() const {
    const double metres = settings_.contains("resolution")
                              ? parse_number(settings_.at("resolution").text).value_or(0)
                              : 0;
    return metres > 0 ? std::optional(metres) : std::nullopt;
  }

 private:
  [[nodiscard]] const RosSetting& required(const std::string& key, std::string_view example) const {
    if (!settings_.contains(key) || settings_.at(key).text.empty()) {
      throw InputError(
          {source_, 1, 1},
          fmt::format("a ROS map needs '{0}'; add a line such as '{0}: {1}'", key, example));
    }
    return settings_.at(key);
  }

  [[nodiscard]] bool negated() const {
    const std::string word =
        settings_.contains("negate") ? lower(settings_.at("negate").text) : "0";
    if (word != "0" && word != "1" && word != "false" && word != "true") {
      throw InputError(settings_.at("negate").where, "negate is neither on nor off; use 0 or 1");
    }
    return word == "1" || word == "true";
  }

  std::filesystem::path folder_;
  std::shared_ptr<const Source> source_;
  std::map<std::string, RosSetting> settings_;
};

bool is_ros(const FileHead& head) {
  const std::string text = "\n" + lower(head.text);
  const auto has = [&text](std::string_view part) { return text.find(part) != std::string::npos; };
  return (head.extension == ".yaml" || head.extension == ".yml") &&
         (has("\nfree_thresh") || has("\n\"free_thresh\"") ||
          (has("\nimage:") && has("\nresolution:")));
}

LoadedMap read_ros(const MapFile& map) {
  const RosDescription description(map.file);
  const std::array<bool, 256> open = description.free_greys();
  GreyImage image = read_image(description.image(), Greys::as_stored);
  if (description.is_raw()) {
    image.transparent.clear();
  }
  LoadedMap cells = map_of(image, open);
  note_unknown_floor(image, "to keep paths out of it, lower the map's free_thresh to 0.196", cells);
  cells.metres_per_cell = description.metres_per_cell();
  return cells;
}

std::vector<std::filesystem::path> ros_companions(const MapFile& map) {
  return {RosDescription(map.file).image().path};
}

}  // namespace

const MapFormat* ros_format() {
  static constexpr MapFormat format{is_ros, read_ros, ros_companions};
  return &format;
}

}  // namespace pathreel::worlds
