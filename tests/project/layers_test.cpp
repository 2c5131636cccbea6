#include <gtest/gtest.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "support/files.hpp"

namespace pathreel::test {
namespace {

struct Include {
  std::filesystem::path file;
  std::string module;  ///< The includer's.
  std::string header;
};

std::vector<Include> all_includes() {
  std::vector<Include> includes;
  for (const std::string tree : {"src", "render"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / tree)) {
      const auto file = entry.path().lexically_relative(source_dir() / tree);
      const std::string text = entry.is_regular_file() ? contents(entry.path()) : "";
      for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("#include ")) {
          const std::string_view header = line.substr(10, line.find_first_of("\">", 10) - 10);
          includes.push_back({file, file.begin()->string(), std::string(header)});
        }
      }
    }
  }
  return includes;
}

TEST(Layers, IncludesRunOneWayAndDrawingKnowsNoAlgorithm) {
  const std::vector<std::string> bottom_up{
      "base",  "trace",  "storyboard", "style", "timeline", "canvas", "paint",    "encode",
      "world", "search", "scenario",   "stats", "study",    "audit",  "pipeline", "cli"};
  const auto level = [&](const std::string& name) {
    return std::find(bottom_up.begin(), bottom_up.end(), name);
  };
  int checked = 0;
  for (const Include& include : all_includes()) {
    ASSERT_NE(level(include.module), bottom_up.end()) << include.module << " needs a level";
    const auto used = level(include.header.substr(0, include.header.find('/')));
    if (used == bottom_up.end()) {
      continue;
    }
    ++checked;
    EXPECT_LE(used, level(include.module)) << include.file << " includes " << include.header;
    const bool searches = include.module == "world" || include.module == "search";
    const bool draws = used >= level("storyboard") && used <= level("encode");
    EXPECT_FALSE(searches && draws) << include.file << " includes " << include.header;
  }
  EXPECT_GT(checked, 100);
}

TEST(Layers, EachHeavyLibraryStaysInItsModule) {
  const std::map<std::string, std::string> owners{
      {"yaml-cpp/", "scenario"}, {"cairo", "canvas"}, {"pango/", "canvas"}, {"libav", "encode"}};
  std::set<std::string> seen;
  for (const Include& include : all_includes()) {
    for (const auto& [library, owner] : owners) {
      if (include.header.starts_with(library)) {
        seen.insert(library);
        EXPECT_EQ(include.module, owner) << include.file << " includes " << include.header;
      }
    }
  }
  EXPECT_EQ(seen.size(), owners.size());
}

}  // namespace
}  // namespace pathreel::test
