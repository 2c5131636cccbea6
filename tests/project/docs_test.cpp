#include <algorithm>

#include "markdown.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using ::testing::IsEmpty;

class Manual : public Workplace, public ::testing::WithParamInterface<std::string> {};

// A page's blocks run in order, in a copy of the checkout. A scenario that begins with a comment
// such as "# race.yaml" is saved under that name. Blocks marked `console` install, build, or need a
// cluster or a download.
TEST_P(Manual, EveryScenarioAndCommandWorks) {
  const std::string page = contents(source_dir() / GetParam());
  for (const char* part : {"scenarios", "docs"}) {
    copy(source_dir() / part, folder / part, std::filesystem::copy_options::recursive);
  }
  create_directory_symlink(build_dir(), folder / "build");
  create_symlink(program_path(), folder / "run");

  for (const CodeBlock& block : read_markdown(page).blocks) {
    if (block.language == "yaml") {
      const std::string first = block.text.substr(0, block.text.find('\n'));
      const bool named = first.starts_with("# ") && first.ends_with(".yaml");
      const std::string name = named ? first.substr(2) : "unnamed.yaml";
      folder.write(name, block.text);
      SCOPED_TRACE(block.text);
      // A file that the page extends may lack a world, and is checked with what extends it.
      if (!named || page.find("extends: " + name) == std::string::npos) {
        succeed("pathreel check " + shell_word(name));
      }
    } else if (block.language == "sh") {
      succeed("set -e\nexport XDG_CACHE_HOME=$PWD/.cache\n" + block.text);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Manual, ::testing::ValuesIn(manual_pages()), [](const auto& page) {
  std::string name = std::filesystem::path(page.param).stem().string();
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

std::vector<std::string> broken_links(const std::filesystem::path& page) {
  std::vector<std::string> broken;
  for (const PageLink& link : read_markdown(contents(page)).links) {
    const std::filesystem::path target = link.file.empty() ? page : page.parent_path() / link.file;
    if (!exists(target)) {
      broken.push_back(link.file);
    } else if (!link.anchor.empty() &&
               !read_markdown(contents(target)).anchors.contains(link.anchor)) {
      broken.push_back(link.file + '#' + link.anchor);
    }
  }
  return broken;
}

TEST(Links, AMissingFileOrHeadingIsFound) {
  TempDir folder;
  folder.write("b.md", "# B\n## What `A*` finds, and why\n```sh\n# comment\n```\n");
  const auto page = folder.write("a.md",
                                 "## Here\n[1](#here) [2](#there) [3](b.md#what-a-finds-and-why)\n"
                                 "[4](b.md#comment) [![5](c.png)](b.md#here) [6](https://a.b#c)\n");
  EXPECT_THAT(broken_links(page), ElementsAre("#there", "b.md#comment", "c.png", "b.md#here"));
}

TEST(Links, EveryOneLeadsToAFileAndAHeading) {
  for (const std::string& page : manual_pages()) {
    EXPECT_THAT(broken_links(source_dir() / page), IsEmpty()) << page;
  }
}

TEST(Links, TheReadmeListsEveryPage) {
  const std::string readme = contents(source_dir() / "README.md");
  for (const std::string& page : manual_pages()) {
    EXPECT_TRUE(page == "README.md" || readme.find("](" + page + ") |") != std::string::npos)
        << page;
  }
}

TEST(Links, EverySourceFileThatAPageNamesExists) {
  int named = 0;
  for (const std::string& page : manual_pages()) {
    const std::string text = contents(source_dir() / page);
    for (const std::string_view span : split(text, '`')) {
      const std::string path(span.substr(0, span.find(' ')));
      const bool is_source =
          path.starts_with("src/") || path.starts_with("render/") || path.starts_with("tests/");
      // Capitals stand for a name of the reader's choosing, as in src/worlds/KIND.
      if (is_source && path == lower(path)) {
        ++named;
        EXPECT_TRUE(exists(source_dir() / path)) << path << " in " << page;
      }
    }
  }
  EXPECT_GT(named, 20);
}

class Reference : public Workplace {
 protected:
  /// Those of the words that `command` prints which `pages` do not have in code type.
  std::vector<std::string> undocumented(const std::string& command,
                                        const std::vector<std::string>& pages) {
    std::string code = " ";
    for (const std::string& page : pages) {
      bool in_code = false;
      for (const char letter : contents(source_dir() / page)) {
        in_code = in_code != (letter == '`');
        const bool parts_words = std::string_view("`\n.,:{}[]=").find(letter) != std::string::npos;
        code += in_code && !parts_words ? letter : ' ';
      }
    }
    const std::string printed = succeed("(" + command + ") | sort -u");
    EXPECT_GT(split_words(printed).size(), 5U) << command;
    std::vector<std::string> missing;
    for (const std::string_view word : split_words(printed)) {
      if (code.find(' ' + std::string(word) + ' ') == std::string::npos) {
        missing.emplace_back(word);
      }
    }
    return missing;
  }
};

TEST_F(Reference, NamesEveryFlagOfEveryCommand) {
  EXPECT_THAT(
      undocumented("pathreel --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p' |\n"
                   "xargs -n 1 pathreel help | grep -oE -e '--[a-z-]+'",
                   {"docs/commands.md"}),
      IsEmpty());
}

TEST_F(Reference, NamesEveryKeyAndChoiceOfTheSchema) {
  folder.write("names.py", R"(
import json, sys
def visit(schema):
    print(*schema.get("properties", []), *schema.get("enum", []))
    return schema
json.load(sys.stdin, object_hook=lambda s: visit(s) if "type" in s or "enum" in s else s)
)");
  EXPECT_THAT(undocumented("pathreel list schema | python3 names.py", manual_pages()), IsEmpty());
}

/// The keys of JSON, but for the names of nodes and of figures in expressions.
const std::string field_names = R"( | grep -oE '"[a-z_]+":' | tr -d '":')";
const std::string column_names = " | sed -n 1p | tr , ' '";

TEST_F(Reference, NamesEveryFieldAndColumnOfTheResults) {
  folder.write("worlds/grid.yaml", "grid: {generator: terrain, size: 9, goals: [[1, 7], [7, 7]]}");
  folder.write("worlds/puzzle.yaml", "puzzle: {shuffle: 4}");
  folder.write("worlds/graph.yaml",
               "graph: {edges: [S -> A, A -> G], goals: [A, G], goal_order: any}\n"
               "algorithms: [{use: astar, heuristic: {S: 9, A: 0, G: 0}}]");
  folder.write("worlds/passes.yaml",
               "graph: {edges: [S -> A: 1], goal: none}\nalgorithms: [bellman-ford]\n"
               "scenes: [{}, {graph: {edges: [S -- A: -1]}}]");
  for (const std::string& command :
       {"pathreel run worlds --json" + field_names, "pathreel run worlds --csv" + column_names,
        "pathreel study worlds/grid.yaml --seeds 1..9 --best astar.cost --json" + field_names}) {
    EXPECT_THAT(undocumented(command, {"docs/results.md"}), IsEmpty()) << command;
  }
  for (const std::string& command :
       {"for w in grid graph puzzle; do pathreel export worlds/$w.yaml --to json; done" +
            field_names,
        "pathreel export worlds/grid.yaml --to steps" + column_names}) {
    EXPECT_THAT(undocumented(command, {"docs/commands.md"}), IsEmpty()) << command;
  }
}

}  // namespace
}  // namespace pathreel::test
