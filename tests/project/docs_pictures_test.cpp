#include <map>

#include "markdown.hpp"
#include "support/workplace.hpp"

// The pages, the files in docs/pictures, the script that makes them and the scenarios stay in step.
namespace pathreel::test {
namespace {

using Paths = std::set<std::string>;

std::string from_root(const std::filesystem::path& path) {
  return path.lexically_normal().lexically_relative(source_dir()).string();
}

Paths files_of_type(const std::string& folder, const Paths& extensions) {
  Paths found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / folder)) {
    if (extensions.contains(entry.path().extension().string())) {
      found.insert(from_root(entry.path()));
    }
  }
  return found;
}

Paths stored_pictures() { return files_of_type("docs/pictures", {".png", ".gif"}); }

/// What each picture is made from, by the script's lines "COMMAND PICTURE SOURCE ...".
std::map<std::string, std::string> scripted_pictures() {
  const std::string script = contents(source_dir() / "docs/pictures/make.sh");
  std::map<std::string, std::string> sources;
  for (const std::string_view line : split(script, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() > 2 && (words[1].ends_with(".png") || words[1].ends_with(".gif"))) {
      sources.emplace("docs/pictures/" + std::string(words[1]), words[2]);
    }
  }
  return sources;
}

TEST(ManualPictures, TheScriptMakesJustThoseThatAreStored) {
  Paths scripted;
  for (const auto& [picture, source] : scripted_pictures()) {
    scripted.insert(picture);
  }
  EXPECT_THAT(scripted, ::testing::ContainerEq(stored_pictures()));
}

TEST(ManualPictures, EachIsShownWithAltText) {
  Paths shown;
  for (const std::string& page : manual_pages()) {
    const std::filesystem::path file = source_dir() / page;
    for (const PageLink& link : read_markdown(contents(file)).links) {
      if (link.is_picture) {
        shown.insert(from_root(file.parent_path() / link.file));
        EXPECT_GE(split_words(link.text).size(), 4U) << link.file << " in " << page;
      }
    }
  }
  EXPECT_THAT(shown, ::testing::ContainerEq(stored_pictures()));
}

TEST(ManualPictures, TogetherTheyStaySmall) {
  std::uintmax_t bytes = 0;
  for (const std::string& picture : stored_pictures()) {
    bytes += file_size(source_dir() / picture);
  }
  EXPECT_LT(bytes, 6'000'000U);
}

TEST(ManualPictures, TheExamplesLinkEveryScenarioAndEachPictureToItsOwn) {
  const std::filesystem::path docs = source_dir() / "docs";
  std::map<std::string, std::string> sources = scripted_pictures();
  Paths linked;
  for (const PageLink& link : read_markdown(contents(docs / "examples.md")).links) {
    const std::string target = from_root(docs / link.file);
    if (target.ends_with(".yaml")) {
      linked.insert(target);
    }
    for (const PageLink& picture : read_markdown(link.text).links) {
      EXPECT_EQ(sources[from_root(docs / picture.file)], target) << picture.file;
    }
  }
  Paths scenarios = files_of_type("scenarios/features", {".yaml"});
  scenarios.merge(files_of_type("scenarios/showcase", {".yaml"}));
  EXPECT_THAT(linked, ::testing::ContainerEq(scenarios));
}

}  // namespace
}  // namespace pathreel::test
