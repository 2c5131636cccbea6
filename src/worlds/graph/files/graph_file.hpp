#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "worlds/graph/roads/osm_format.hpp"
#include "worlds/graph/sources/graph_draft.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {

inline constexpr std::uint64_t max_graph_file_bytes = 500'000'000;

/// A graph's `file`, with the keys that say how to read it.
struct GraphFile {
  GraphFile(const Options& options, const std::filesystem::path& folder, Errors& errors);

  [[nodiscard]] std::shared_ptr<const Source> text() const;
  /// Whether an edge runs both ways, given what the file says of it.
  [[nodiscard]] bool both_ways(bool in_file) const { return directed ? !*directed : in_file; }

  NamedFile file;
  std::string cost;  ///< Empty if it is not given.
  Location cost_where;
  std::optional<bool> directed;
  RoadKeys roads;
};

/// One kind of file. Each is defined beside its reader, and has a row in graph_file.cpp.
struct GraphFormat {
  /// Whether the file is surely of this format, even where it could hold any kind of world.
  bool (*recognises)(const FileHead& head);
  GraphDraft (*read)(const GraphFile& file, Notices& notices);
  /// The extensions that decide for a file that `graph.file` names, parted by spaces.
  std::string_view extensions{};
  bool has_attributes = true;
  /// A second file that it reads if it is there. It may be null.
  std::filesystem::path (*companion)(const std::filesystem::path& file) = nullptr;
};

FileMatch match_graph_file(const FileHead& head);
GraphDraft read_graph_file(const GraphFile& file, Notices& notices);
std::vector<std::filesystem::path> files_of(const GraphFile& file);

// What follows helps the formats to read.

/// How often `part` stands in the text.
std::size_t occurrences(std::string_view text, std::string_view part);

inline constexpr std::string_view usual_cost_names = "weight cost length dist distance";

/// The costs of a file's edges, from the attribute or column that holds them.
class EdgeCosts {
 public:
  /// `names` are all that the edges have. It is an InputError if the file's `cost` is none of them.
  EdgeCosts(const GraphFile& file, std::span<const std::string> names, Notices& notices);

  /// As it stands among `names`. Empty if every edge costs 1.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// An edge that lacks the attribute costs 1.
  trace::Cost read(const GraphAttributes& edge);
  /// Warns if there were such edges.
  void report(Notices& notices) const;

 private:
  std::string name_;
  std::int64_t lacking_ = 0;
};

}  // namespace pathreel::worlds
