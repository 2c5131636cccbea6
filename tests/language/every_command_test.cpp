#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "base/json.hpp"
#include "language/nonsense.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using testing::IsEmpty;

/// Outputs that only a command makes, from scenarios whose strings are all nonsense.
class NonsenseStrings : public Workplace {
 protected:
  void SetUp() override {
    const language::SharedCatalogue nonsense = nonsense_catalogue();
    std::string strings;
    for (const auto& [key, pattern] : nonsense->patterns()) {
      strings += fmt::format("{}: {}\n", key, json_string(pattern));
    }
    folder.write("strings.yaml", strings);
  }

  void write_scenario(const std::string& yaml) {
    folder.write("a.yaml", "strings: strings.yaml\n" + yaml);
  }

  /// What is not nonsense in `a.pdf`, once the line has written it.
  std::set<std::string> english_drawn(const std::string& line, const std::string& typed = "") {
    return english_in(succeed("rm -f a.pdf; " + line + " >&2; pdftotext a.pdf -"), typed);
  }

  /// The same of what a page shows, and tells a screen reader.
  std::set<std::string> english_on_page(const std::string& file, const std::string& typed) {
    const std::string page =
        succeed("sed -E '/^<style>/,/<.style>/d; /^<script/,$d; /<pre>/,/<.pre>/d' " + file);
    const std::regex shown(">([^<]+)<|(?:aria-label|title|alt|placeholder)=\"([^\"]*)\"");
    std::string text;
    for (std::sregex_iterator at(page.begin(), page.end(), shown), end; at != end; ++at) {
      text += at->str(1) + at->str(2) + '\n';
    }
    return english_in(text, typed);
  }

  static std::set<std::string> english_in(const std::string& text, const std::string& typed) {
    EXPECT_THAT(text, HasSubstr("ггг"));
    const std::vector<std::string_view> lines = split(text, '\n');
    return latin_words({lines.begin(), lines.end()}, typed);
  }
};

TEST_F(NonsenseStrings, LeaveNoEnglishOnRoads) {
  folder.write("t.osm", R"(<osm version="0.6">
<node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.01"/><node id="3" lat="0.01" lon="0.01"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/></way>
<way id="2"><nd ref="2"/><nd ref="3"/><tag k="highway" v="primary"/></way></osm>)");
  for (const std::string more : {"", "look: {layout: explain}"}) {
    write_scenario("graph: {file: t.osm, cost: time, start: 1, goal: 3}\nalgorithms: [astar]\n" +
                   more);
    EXPECT_THAT(english_drawn("pathreel render a.yaml -o a.pdf --at 2,end"), IsEmpty());
  }
}

TEST_F(NonsenseStrings, LeaveNoEnglishInGrowthChartsContactSheetsOrMazes) {
  const std::string city =
      "grid: {generator: city, size: 7}\nalgorithms: [greedy, astar]\nseeds: 1..3\n";
  for (const std::string sweep : {"grid.size: [7, 9]", "grid.generator: [caves, rooms]"}) {
    write_scenario(fmt::format("{}sweep: {{{}}}", city, sweep));
    EXPECT_THAT(english_drawn("pathreel study a.yaml -o a.pdf"), IsEmpty()) << sweep;
  }
  write_scenario(city + "sweep: {grid.obstacles: [0.1]}");
  EXPECT_THAT(
      english_drawn("pathreel study a.yaml --where 'greedy.found and greedy.cost > 0' -o a.pdf",
                    "greedy|found|and|cost"),
      IsEmpty());
  write_scenario("grid: {generator: [backtracker, division], size: 7}\nlook: {carving: only}");
  EXPECT_THAT(english_drawn("pathreel render a.yaml -o a.pdf"), IsEmpty());
  write_scenario("grid: {generator: [backtracker, division], size: 7}\nalgorithms: [greedy]");
  EXPECT_THAT(english_drawn("pathreel render a.yaml -o a.pdf"), IsEmpty());
}

TEST_F(NonsenseStrings, LeaveNoEnglishInFeedbackPictures) {
  write_scenario("grid: {map: S.G}\nalgorithms: [greedy]\n");
  const std::string steps = "{\"expand\": [0, 0]}\n{\"expand\": [1, 0]}\n";
  const std::string all_steps = steps + "{\"expand\": [2, 0]}\n";
  for (const std::string& trace :
       {steps, steps + steps, all_steps + "{\"path\": [[2, 0], [1, 0], [0, 0]]}",
        all_steps + "{\"path\": [[0, 0], [2, 0]]}"}) {
    folder.write("1.jsonl", trace + '\n');
    for (const std::string flags : {"--lenient", "--strict", "--as cheapest"}) {
      const std::string line = "pathreel verify 1.jsonl --against a.yaml -o a.pdf " + flags;
      EXPECT_THAT(english_drawn(line, "lenient|greedy"), IsEmpty()) << flags << '\n' << trace;
    }
  }
  EXPECT_THAT(shell("pathreel verify 1.jsonl --against a.yaml -o a.pdf").out,
              HasSubstr("in move 1 of the path, [2, 0] is not a neighbour of [0, 0]"));
}

TEST_F(NonsenseStrings, LeaveNoEnglishInTheGalleryOrThePlayer) {
  write_scenario(
      "grid: {map: S.G}\nalgorithms: [greedy]\nvideo: {size: 640x360, fps: 1}\n"
      "outputs: [{file: a.html, show: player}]\n");
  succeed("pathreel render a.yaml --gallery");
  EXPECT_THAT(english_on_page("output/index.html", "yaml|html"), IsEmpty());
  EXPECT_THAT(english_on_page("output/a.html", ""), IsEmpty());
  // The script's own sentences hold only the names of their values.
  EXPECT_THAT(
      english_in(
          succeed(
              R"(grep -o '"words":.*}' output/a.html | sed -E 's/"[a-z_]+"://g; s/\{[a-z]+\}//g')"),
          ""),
      IsEmpty());
}

using ListedStrings = Workplace;

TEST_F(ListedStrings, TurnAnEnglishLessonIntoOneOfTheirLanguage) {
  folder.write("a.yaml", "grid: {map: S.G}\nalgorithms: [astar]\nlook: {layout: explain}\n");
  const auto words_with = [&](const std::string& setting) {
    return succeed("pathreel render a.yaml -q -o a.srt --set " + setting + " && cat a.srt");
  };
  for (const std::string code : {"en", "de", "es", "fr"}) {
    succeed("pathreel list strings " + code + " > words.yaml");
    EXPECT_EQ(words_with("strings=words.yaml"), words_with("language=" + code));
  }
  EXPECT_EQ(refusal("pathreel list strings pl"),
            "error: there are no strings in 'pl'; use en, de, es or fr\n");
  EXPECT_EQ(refusal("pathreel list themes de"),
            "error: list shows one thing at a time; drop 'de'\n");
}

}  // namespace
}  // namespace pathreel::test
