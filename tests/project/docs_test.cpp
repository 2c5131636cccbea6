#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "docs")) {
    if (entry.path().extension() == ".md") {
      pages.push_back("docs/" + entry.path().filename().string());
    }
  }
  std::sort(pages.begin(), pages.end());
  return pages;
}

struct Block {
  std::string language;
  std::string text;
};

std::vector<Block> code_blocks(const std::string& page) {
  std::vector<Block> blocks;
  bool inside = false;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) {
        blocks.push_back({std::string(line.substr(3)), ""});
      }
    } else if (inside) {
      blocks.back().text.append(line).push_back('\n');
    }
  }
  return blocks;
}

class Manual : public Workplace, public ::testing::WithParamInterface<std::string> {};

// A page's blocks run in order, in a copy of the checkout. A scenario that begins with a comment
// such as "# race.yaml" is saved under that name. Blocks marked `console` install, build or need a
// cluster: the scripts in tests/checks run those.
TEST_P(Manual, EveryScenarioAndCommandWorksAndEveryLinkLeadsSomewhere) {
  const std::filesystem::path file = source_dir() / GetParam();
  const std::string page = contents(file);
  for (const char* part : {"scenarios", "docs"}) {
    copy(source_dir() / part, folder / part, std::filesystem::copy_options::recursive);
  }
  create_directory_symlink(build_dir(), folder / "build");
  create_symlink(program_path(), folder / "run");

  for (const Block& block : code_blocks(page)) {
    if (block.language == "yaml") {
      const std::string first = block.text.substr(0, block.text.find('\n'));
      const bool named = first.starts_with("# ") && first.ends_with(".yaml");
      const std::string name = named ? first.substr(2) : "unnamed.yaml";
      folder.write(name, block.text);
      SCOPED_TRACE(block.text);
      // A file that the page goes on to extend may lack a world, and is checked with what extends
      // it.
      if (!named || page.find("extends: " + name) == std::string::npos) {
        succeed("pathreel check " + shell_word(name));
      }
    } else if (block.language == "sh") {
      succeed("set -e\n" + block.text);
    }
  }
  for (std::size_t at = page.find("]("); at != std::string::npos; at = page.find("](", at + 1)) {
    const std::string target = page.substr(at + 2, page.find_first_of(")#", at) - at - 2);
    EXPECT_TRUE(target.starts_with("http") || exists(file.parent_path() / target)) << target;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Manual, ::testing::ValuesIn(manual_pages()), [](const auto& page) {
  std::string name = std::filesystem::path(page.param).stem().string();
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

class Reference : public Workplace {};

TEST_F(Reference, NamesEveryFlagOfEveryCommand) {
  const std::string page = contents(source_dir() / "docs/commands.md");
  const std::string flags = succeed(
      "pathreel --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p' |\n"
      "xargs -n 1 pathreel help | grep -oE -e '--[a-z-]+' | sort -u");
  EXPECT_GT(split_words(flags).size(), 20U);
  for (const std::string_view flag : split_words(flags)) {
    EXPECT_NE(page.find("`" + std::string(flag)), std::string::npos) << flag;
  }
}

}  // namespace
}  // namespace pathreel::test
