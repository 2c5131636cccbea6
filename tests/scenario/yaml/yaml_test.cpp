#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "loading.hpp"
#include "scenario/limits.hpp"
#include "support/files.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::scenario {
namespace {

Lines yaml_faults(const std::string& yaml) {
  return faults_in([&] { parse(yaml); });
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) {
    result += text;
  }
  return result;
}

TEST(Yaml, PlacesCountCharactersAndABlockStartsAtItsRows) {
  const Value document = parse("a: {é: ü, b: 7}\nmap: |\n    #.#\n    S.G\n");
  const Location& seven = document.find("a")->find("b")->where;
  EXPECT_EQ(std::pair(seven.line, seven.column), std::pair(1, 14));
  const Value& map = *document.find("map");
  EXPECT_EQ(map.text, "#.#\nS.G\n");
  EXPECT_EQ(std::pair(map.where.line, map.where.column), std::pair(3, 5));
}

TEST(Yaml, MergesYieldToOwnKeysAndToEarlierMerges) {
  const Value document = parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}");
  EXPECT_EQ(to_json(*document.find("c")), R"({"x":3,"y":1,"z":2})");
}

TEST(Yaml, ATildeCanBeASymbolOfALegend) {
  EXPECT_EQ(to_json(parse("~: water\nb: ~")), R"({"~":"water","b":null})");
}

TEST(Yaml, FilesAsPeopleSaveThemGiveTheCleanResult) {
  const std::string clean =
      "seed: 10\ngrid: {generator: city, size: 24}\nalgorithms: [bfs, astar]\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) {
    utf16 += {letter, '\0'};
  }
  const std::string wanted = to_json(record(job_of(clean)).scenario);
  for (const std::string& typed : Lines{
           utf16,
           "\xEF\xBB\xBF" + clean,
           "%YAML 1.2\n---\n" + clean + "...\n",
           "---\n\n" + clean + "---\n# nothing more\n",
           "seed: 010  \r\n\r\ngrid:\r\n  generator: city \r\n  size: 24 × 24\r\n" +
               std::string("algorithms:\r\n- bfs\r\n- astar"),
           "Seed: '10'\nGRID: {Generator: City, size: [\"24\", 24]}\nalgorithms: BFS, A*\n",
           "{\n\t\"seed\": 10,\n\t\"grid\": {\"generator\": \"city\", \"size\": 24},\n" +
               std::string("\t\"algorithms\": [\"bfs\", \"astar\"]\n}"),
       }) {
    EXPECT_EQ(to_json(record(job_of(typed)).scenario), wanted) << typed;
  }
}

TEST(Yaml, EscapesGiveValidTextOrAreNamed) {
  EXPECT_EQ(parse(R"(a: "é\_\N")").find("a")->text, "é\u00A0\u0085");
  const auto fault_of = [](const std::string& yaml) { return yaml_faults(yaml).at(0); };
  EXPECT_THAT(
      fault_of(R"(a: "x\0")"),
      ::testing::EndsWith("1:4: text cannot hold \\0; double the backslash, or use single quotes"));
  EXPECT_THAT(
      fault_of("a: \"C:\\Users\\x\"\nb: 1"),
      ::testing::EndsWith(
          "1:7: in double quotes a backslash begins an escape; double it, or use single quotes"));
  EXPECT_THAT(fault_of(R"(a: "\ud83d")"),
              ::testing::EndsWith("this escape is no character; type the character itself"));
}

TEST(Yaml, EachSlipIsNamedByItsCause) {
  const std::string rows =
      "without a |, YAML joins these rows and drops those that start with #; write 'map: |'";
  const std::string outdented =
      "this row starts further left than the first, so YAML leaves it out; line the rows up, and "
      "draw floor at the left edge as '.'";
  const std::string open = "this quote is not closed, so it swallows the lines below; close it";
  const std::string brace = "YAML reads this brace as a mapping; put the whole text in quotes";
  const std::vector<std::pair<std::string, std::string>> slips{
      {"grid:\n\tsize: 4\n", "2:1: this line is indented with a tab; use spaces"},
      {"seed: 1\nseed: 2\n", "2:1: the key 'seed' is repeated from line 1; keep one"},
      {"seed: 1\n---\nseed: 2\n", "3:1: a second document starts here; keep one in a file"},
      {"[1]\n,\n", "2:1: this stands outside any list or mapping; remove it"},
      {"path: #ff0000\n", "1:7: YAML reads '#ff0000' as a comment; put the value in quotes"},
      {"colors: {path: #ff0000}\n",
       "1:16: YAML reads '#ff0000' as a comment; put the value in quotes"},
      {"title: Lecture #3\n", "1:8: YAML reads '#3' as a comment; put the value in quotes"},
      {"grid:\n  map:\n    ####\n    #SG#\n", "2:3: " + rows},
      {"grid:\n  map:\n    S..\n    ..G\n", "2:3: " + rows},
      {"grid:\n  map:\n    S..\n    #..\n    ..G\n", "2:3: " + rows},
      {"grid:\n  map: >\n    S..\n    ..G\n", "2:3: " + rows},
      {"grid:\n  map: |\n     S.G\n    ####\n", "4:5: " + outdented},
      {"grid:\n  map: |\n\n    S.G\n    ...\n  #.#\n", "6:3: " + outdented},
      {"grid:\n  map: |\n     S.G\n    ....\n", "4:5: " + outdented},
      {"grid:\n  map: |\n  ####\n  #SG#\n",
       "3:3: YAML reads this row as a comment; indent the rows further than 'map:'"},
      {"title: \"Race\nseed: 2\n", "1:8: " + open},
      {"title: \"Race\nseed: 2\ntext: \"Hello\"\n", "1:8: " + open},
      {"title: “Race”\n", "1:8: these quotes are curly; type straight ones"},
      {"title: “A: B”\n", "1:8: these quotes are curly; type straight ones"},
      {"seed:4\ntitle: x\n", "1:5: a key needs a space after its colon; add one"},
      {"outputs: [race-{seed}.mp4]\n", "1:16: " + brace},
      {"say: {astar.expanded} steps\n", "1:6: " + brace},
      {"grid:\n\xC2\xA0\xC2\xA0size: 4\n",
       "2:1: this is a no-break space, as pasted from a web page; type a plain space"},
      {"title: A*: the best\n",
       "1:10: a colon cannot stand here; put text that holds one in quotes, or line the key up "
       "with its neighbours"},
      {"quiz: {ask: Why?}\n",
       "1:16: inside brackets YAML takes a ? for a mark; put the whole text in quotes"},
      {"cue: {say: Look, a tie}\n",
       "1:18: inside brackets a comma ends the text before it; put the whole text in quotes"},
      {"text: \"one\n  two\"\nseed: [1\n",
       "4:1: a [ before here is not closed; add the ], or a missing comma"},
      {"```yaml\nseed: 1\n```\n",
       "1:1: this fence is Markdown, copied with the scenario; remove the line"},
      {"a: &a [*a]\n", "1:8: this alias stands inside the value that it names; move it out"},
  };
  for (const auto& [yaml, fault] : slips) {
    EXPECT_EQ(yaml_faults(yaml), Lines{fault}) << yaml;
  }
}

TEST(Yaml, WhatOnlyLooksLikeASlipIsRead) {
  EXPECT_EQ(to_json(parse("title: “A*” wins # as ever\ntext: \"one\n  two\"\nlook: # later\n")),
            R"({"title":"“A*” wins","text":"one two","look":null})");
}

TEST(Yaml, ACommentBelowAMapIsNoRow) {
  for (const std::string comment : {"   # the swamp", "  # up", "##########", "#", "  row: 1"}) {
    const Value document = parse("grid:\n  map: |\n    S..G\n" + comment + "\nseed: 1\n");
    EXPECT_EQ(document.find("grid")->find("map")->text, "S..G\n") << comment;
  }
  EXPECT_EQ(parse("map: |2\n   S.G\n  ####\n").find("map")->text, " S.G\n####\n");
}

TEST(Yaml, AKeyOneLevelTooHighIsToldItsPlace) {
  EXPECT_EQ(
      faults_of(city + "duration: 3s\nsize: 9\ngrid.size: 9\nscenes: [{ties: fifo}]\n" +
                "outputs: [{file: a.png, theme: light}]"),
      (Lines{
          "2:1: unknown key 'duration' in the scenario; it belongs under video",
          "3:1: unknown key 'size' in the scenario; it belongs under grid, puzzle or video",
          "4:1: unknown key 'grid.size' in the scenario; in a file, write it as grid: {size: ...}",
          "5:11: unknown key 'ties' in a scene; it belongs under search",
          "6:25: unknown key 'theme' in an output; it belongs under look"}));
}

TEST(Yaml, TheLargestGridFitsInAFileAsADrawnMap) {
  const auto row_bytes = [](std::size_t width) {
    Value grid = Value::map();
    const std::string row = std::string(width, '.') + '\n';
    Value scene = Value::map();
    Value document = Value::map();
    std::size_t bytes = 0;
    for (const std::size_t rows : {2, 3}) {
      grid.set("map", Value::string(repeated(row, rows)));
      scene.set("grid", grid);
      document.set("scenes", Value::list({scene}));
      bytes = to_yaml(document).size() - bytes;
    }
    return bytes;
  };
  EXPECT_LT(row_bytes(worlds::max_cells / worlds::max_side) * worlds::max_side, most_file_bytes);
}

TEST(Yaml, InputPastALimitIsRefused) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 30; ++i) {
    bomb += fmt::format("a{0}: &a{0} [{1}]\n", i, repeated(fmt::format("*a{},", i - 1), 8));
  }
  EXPECT_THAT(yaml_faults(bomb), testing::ElementsAre(testing::EndsWith(
                                     "with its aliases written out, the file has "
                                     "more than 200,000 values or 50 MB; split it")));
  EXPECT_EQ(yaml_faults(repeated("[", 40) + repeated("]", 40)),
            Lines{"1:34: this is nested more than 32 deep; check the brackets"});
  EXPECT_EQ(yaml_faults(repeated("[", 500'000)),
            Lines{"0:0: the file has more than 200,000 values; split it, or keep a large map in a "
                  "file of its own"});
}

TEST(Yaml, SlipsAndWrongKeysComeTogether) {
  test::TempDir folder;
  const auto file = folder.write("a.yaml", city + "seed: 1\nseed: 2\ntitel: x\n");
  EXPECT_EQ(faults_in([&] { load_file(file, {}); }),
            (Lines{"3:1: the key 'seed' is repeated from line 2; keep one",
                   "4:1: unknown key 'titel' in the scenario; did you mean 'title'?"}));
}

std::string awkward_text(std::mt19937& random) {
  static const Lines pieces{"a",  "word", " ", "\n", "#", ": ", "-", "\"",   "'",  "\\", "null",
                            "10", "true", "é", "“",  "”", "{",  "]", "\t",   "|",  "~",  "<<",
                            "*",  "&",    "%", ",",  ".", "\r", "?", "\x1B", "---"};
  std::string text;
  for (std::size_t count = random() % 6; count > 0; --count) {
    text += pieces[random() % pieces.size()];
  }
  return text;
}

Value awkward_tree(std::mt19937& random, int depth) {
  const auto kind = depth == 0 ? 0 : depth > 3 ? 2 + random() % 4 : random() % 6;
  if (kind >= 2) {
    return kind == 2 ? Value::integer(static_cast<int>(random() % 200) - 100)
                     : Value::string(awkward_text(random));
  }
  Value tree = kind == 0 ? Value::map() : Value::list();
  for (std::size_t count = random() % 6; count > 0; --count) {
    Value child = awkward_tree(random, depth + 1);
    if (tree.is_map()) {
      tree.set(awkward_text(random), std::move(child));
    } else {
      tree.items.push_back(std::move(child));
    }
  }
  return tree;
}

TEST(Yaml, WhatIsWrittenReadsBackTheSame) {
  std::mt19937 random(7);
  for (int round = 0; round < 1500; ++round) {
    const Value tree = awkward_tree(random, 0);
    const std::string yaml = to_yaml(tree);
    ASSERT_EQ(yaml_faults(yaml), Lines{}) << yaml;
    ASSERT_EQ(to_json(parse(yaml)), to_json(tree)) << yaml;
  }
}

}  // namespace
}  // namespace pathreel::scenario
