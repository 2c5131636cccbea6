#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "support/files.hpp"

namespace pathreel::test {
namespace {

struct SourceFile {
  std::string path;  ///< As an include names it.
  std::vector<std::string> includes;
  std::vector<std::string> code;  ///< Its other lines, without comments.
};

SourceFile read_source(const std::filesystem::path& tree, const std::filesystem::path& file) {
  SourceFile source{file.lexically_relative(tree).string()};
  const std::string text = contents(file);
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("#include ")) {
      source.includes.emplace_back(line.substr(10, line.find_first_of("\">", 10) - 10));
    } else {
      source.code.emplace_back(line.substr(0, line.find("//")));
    }
  }
  return source;
}

std::vector<SourceFile> all_sources() {
  std::vector<SourceFile> sources;
  for (const auto& tree : {source_dir() / "src", source_dir() / "render"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(tree)) {
      if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
        sources.push_back(read_source(tree, entry.path()));
      }
    }
  }
  return sources;
}

const std::vector<std::string> layers_bottom_up{
    "base/",       "libav/", "language/", "trace/",    "search/core/", "worlds/",   "search/",
    "storyboard/", "style/", "scenario/", "analysis/", "words/",       "timeline/", "canvas/",
    "paint/",      "views/", "layouts/",  "encode/",   "player/",      "pipeline/", "cli/"};

/// The number of layers for a path outside them all.
std::ptrdiff_t layer_of(const std::string& path) {
  const auto holds = [&](const std::string& layer) { return path.starts_with(layer); };
  return std::ranges::find_if(layers_bottom_up, holds) - layers_bottom_up.begin();
}

/// A kind has a folder in src/worlds, with its plain data in a header of the same name.
std::vector<std::string> kinds_of_world() {
  std::vector<std::string> kinds;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "src/worlds")) {
    if (exists(entry.path() / entry.path().filename().concat(".hpp"))) {
      kinds.push_back(entry.path().filename().string());
    }
  }
  return kinds;
}

TEST(Layers, IncludesRunOneWay) {
  int checked = 0;
  for (const SourceFile& source : all_sources()) {
    ASSERT_LT(layer_of(source.path), std::ssize(layers_bottom_up))
        << source.path << " needs a layer";
    for (const std::string& header : source.includes) {
      if (layer_of(header) < std::ssize(layers_bottom_up)) {
        ++checked;
        EXPECT_LE(layer_of(header), layer_of(source.path)) << source.path << " includes " << header;
      }
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Layers, DrawingSeesAWorldsDataAndNoSourceOrSearch) {
  const std::regex drawing(
      "(storyboard|style|words|timeline|canvas|paint|views|layouts|encode|player)/.*");
  const std::regex before_the_trace("(worlds|search|scenario|analysis)/.*");
  const std::regex plain_data(R"(worlds/(\w+)/\1\.hpp)");
  int checked = 0;
  for (const SourceFile& source : all_sources()) {
    for (const std::string& header : source.includes) {
      if (std::regex_match(source.path, drawing) && std::regex_match(header, before_the_trace)) {
        ++checked;
        EXPECT_TRUE(std::regex_match(header, plain_data)) << source.path << " includes " << header;
      }
    }
  }
  EXPECT_GT(checked, 0);
}

TEST(Layers, AKindOfWorldIsNamedOnlyInItsFoldersItsTablesAndItsOwnSearches) {
  const std::set<std::string> tables{"worlds/kinds.cpp", "views/view_kinds.cpp",
                                     "worlds/search/spaces.hpp"};
  const std::map<std::string, std::string> own_searches{
      {"search/algorithms/bellman_ford.cpp", "graph"},
      {"search/algorithms/jps.cpp", "grid"},
      {"search/algorithms/theta.cpp", "grid"},
      {"search/algorithms/dstar_lite.cpp", "grid"}};
  const std::vector<SourceFile> sources = all_sources();
  ASSERT_THAT(kinds_of_world(), testing::IsSupersetOf({"grid", "puzzle"}));
  for (const std::string& kind : kinds_of_world()) {
    const std::regex folders("(worlds|views)/" + kind + "/.*");
    // Its types and functions come only with its headers, which leaves its name as a string.
    const std::string quoted = '"' + kind + '"';
    for (const SourceFile& source : sources) {
      const auto search = own_searches.find(source.path);
      if (std::regex_match(source.path, folders) || tables.contains(source.path) ||
          (search != own_searches.end() && search->second == kind)) {
        continue;
      }
      for (const std::string& header : source.includes) {
        EXPECT_FALSE(std::regex_match(header, folders)) << source.path << " includes " << header;
      }
      if (source.path == "style/theme.cpp") {
        continue;  // It reads a colour named "grid", which is that of the lines between cells.
      }
      for (const std::string& line : source.code) {
        EXPECT_EQ(line.find(quoted), std::string::npos) << source.path << ": " << line;
      }
    }
  }
}

TEST(Layers, EachHeavyLibraryStaysInItsModule) {
  const std::map<std::string, std::string> owners{{"yaml-cpp/", "scenario/"},
                                                  {"cairo", "canvas/"},
                                                  {"pango/", "canvas/"},
                                                  {"libavcodec/", "libav/"},
                                                  {"CLI/", "cli/"}};
  std::set<std::string> seen;
  for (const SourceFile& source : all_sources()) {
    for (const std::string& header : source.includes) {
      for (const auto& [library, owner] : owners) {
        if (header.starts_with(library)) {
          seen.insert(library);
          EXPECT_TRUE(source.path.starts_with(owner)) << source.path << " includes " << header;
        }
      }
    }
  }
  EXPECT_EQ(seen.size(), owners.size());
}

TEST(Names, NoTwoSourceFilesShareOne) {
  std::map<std::string, std::string> paths;
  for (const SourceFile& source : all_sources()) {
    const std::string name = std::filesystem::path(source.path).filename().string();
    const auto [first, fresh] = paths.emplace(name, source.path);
    EXPECT_TRUE(fresh || name == "main.cpp") << source.path << " and " << first->second;
  }
  EXPECT_GT(paths.size(), 100);
}

}  // namespace
}  // namespace pathreel::test
