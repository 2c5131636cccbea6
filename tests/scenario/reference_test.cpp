#include <gmock/gmock.h>

#include "loading.hpp"
#include "scenario/keys.hpp"
#include "scenario/outputs/output_formats.hpp"
#include "scenario/schema.hpp"
#include "scenario/templates.hpp"
#include "style/theme.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

using testing::HasSubstr;

const std::filesystem::path schema_file = test::source_dir() / "docs/scenario.schema.json";

Lines scenario_files(const std::filesystem::path& folder) {
  Lines files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".yaml" && worlds::kind_of_file(entry.path()) == nullptr) {
      files.push_back(entry.path().string());
    }
  }
  return files;
}

/// Debian's Python is the one that has Debian's modules.
std::string schema_faults(Lines files) {
  files.insert(files.begin(), {test::python_program(),
                               (test::source_dir() / "tests/scenario/validate_schema.py").string(),
                               schema_file.string()});
  const test::Finished finished = test::execute(files);
  EXPECT_EQ(finished.status, 0) << finished.err;
  return finished.out;
}

TEST(Schema, TheFileIsWhatTheTablesGive) {
  EXPECT_EQ(test::contents(schema_file), schema_json())
      << "run: build/pathreel list schema > docs/scenario.schema.json";
}

TEST(Schema, AcceptsEveryScenarioOfTheProjectAndAResolvedOneAndNoMistake) {
  test::TempDir folder;
  Lines files = scenario_files(test::source_dir() / "scenarios");
  const Job lecture = load_file(test::source_dir() / "scenarios/templates/lecture.yaml", {}).at(0);
  files.push_back(folder.write("resolved.yaml", to_yaml(record(lecture).scenario)).string());
  files.push_back(folder.write("key.yaml", city + "scenes: [{look: {them: dark}}]").string());
  files.push_back(folder.write("value.yaml", city + "video: {fps: 1000}").string());
  EXPECT_EQ(schema_faults(files), "key.yaml: scenes.0.look\nvalue.yaml: video.fps\n");
}

TEST(Schema, AgreesWithTheReaderOnEachWayToWriteAKey) {
  const Lines sound{"cues: {at: 1, say: hi}",
                    "cues: [{at: End, say: hi}]",
                    "cues: {at: 1, quiz: Next, highlight: '1,1'}",
                    "look: {theme: Dark}",
                    "look: {view: Lineup_Heat, chart: 'no', colors: {wall: 123456}}",
                    "scenes: [{cues: null}]",
                    "scenes: {title: One}",
                    "cues: null",
                    "outputs: {file: a.png, at: null}",
                    "algorithms: {use: astar, weight: '2'}",
                    "search: {budget: '1,000'}",
                    "seed: '7'",
                    "Title: Big\nVideo: {FPS: 10}"};
  const Lines faulty{"cues: {at: 1, sey: hi}",
                     "look: {theme: Darker}",
                     "look: {chart: maybe}",
                     "video: {fps: fast}",
                     "Titel: Big",
                     "scenes: {titel: One}",
                     "seed: x",
                     "title: null"};
  test::TempDir folder;
  Lines files;
  for (const Lines& group : {sound, faulty}) {
    for (const std::string& keys : group) {
      files.push_back(folder.write(std::to_string(files.size()) + ".yaml", city + keys).string());
    }
  }
  const std::string rejected = '\n' + schema_faults(files);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const bool is_sound = i < sound.size();
    const std::string& keys = is_sound ? sound[i] : faulty[i - sound.size()];
    EXPECT_EQ(faults_of(city + keys).empty(), is_sound) << keys;
    EXPECT_EQ(rejected.find('\n' + std::to_string(i) + ".yaml") == std::string::npos, is_sound)
        << keys;
  }
}

TEST(Reference, NamesEveryKeyChoiceFormatAndColourRole) {
  const std::string page = test::contents(test::source_dir() / "docs/scenarios.md") +
                           test::contents(test::source_dir() / "docs/cues.md");
  Lines names = style::color_roles();
  for (const auto keys : {top_keys(), scene_keys(), look_keys(), video_keys(), output_keys(),
                          cue_keys(), quiz_keys()}) {
    for (const OptionSpec& key : keys) {
      names.emplace_back(key.name);
      for (const std::string_view choice : split_words(key.choices)) {
        names.emplace_back(choice);
      }
    }
  }
  std::erase_if(names, [&](const std::string& name) {
    return page.find('`' + name + '`') != std::string::npos;
  });
  EXPECT_EQ(names, Lines{});
  const std::string formats_page = test::contents(test::source_dir() / "docs/formats.md");
  for (const FormatInfo& format : formats()) {
    EXPECT_THAT(formats_page, HasSubstr('`' + std::string(format.extension) + '`'));
  }
}

TEST(Examples, EveryFeatureIsShortAndPassesCheckWithoutAWarning) {
  for (const std::string& file : scenario_files(test::source_dir() / "scenarios/features")) {
    const std::string text = test::contents(file);
    EXPECT_LE(std::count(text.begin(), text.end(), '\n'), 10) << file;
  }
  const test::Finished finished = test::run_pathreel(
      {"check", "scenarios/features", "scenarios/templates"}, test::source_dir());
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, testing::Not(HasSubstr("warning")));
}

TEST(New, PrintsEachTemplateAndARaceByDefault) {
  const std::filesystem::path folder = test::source_dir() / "scenarios/templates";
  ASSERT_EQ(templates().size(), scenario_files(folder).size());
  for (const Template& starter : templates()) {
    EXPECT_EQ(starter.text, test::contents(folder / (std::string(starter.name) + ".yaml")));
  }
  EXPECT_EQ(test::run_pathreel({"new"}, ".").out, test::contents(folder / "race.yaml"));
  const test::Finished unknown = test::run_pathreel({"new", "mase"}, ".");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_EQ(unknown.err, "error: there is no template 'mase'; did you mean 'maze'?\n");
}

TEST(New, NeverReplacesAFileUnlessForced) {
  test::TempDir folder;
  const auto file = folder.write("mine.yaml", "my work");
  const test::Finished refused = test::run_pathreel({"new", "-o", "mine.yaml"}, folder.path());
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.err,
            "error: 'mine.yaml' already exists; choose another name, or replace it with --force\n");
  EXPECT_EQ(test::contents(file), "my work");
  EXPECT_EQ(test::run_pathreel({"new", "Maze", "-o", "mine.yaml", "--force"}, folder.path()).status,
            0);
  EXPECT_THAT(test::contents(file), HasSubstr("generator: backtracker"));
}

TEST(List, NamesEveryRowOfEveryTableWithItsOptions) {
  const std::string all = test::run_pathreel({"list"}, ".").out;
  const auto expect_rows = [&](const auto& rows) {
    for (const auto& row : rows) {
      EXPECT_THAT(all, HasSubstr("\n  " + std::string(row.name) + ' '));
    }
  };
  expect_rows(search::algorithms());
  expect_rows(search::search_keys());
  expect_rows(worlds::generators());
  expect_rows(style::themes());
  expect_rows(presets());
  expect_rows(templates());
  const std::string generators = test::run_pathreel({"list", "Generators"}, ".").out;
  EXPECT_THAT(generators,
              HasSubstr("obstacles: the chance that a cell is a wall (0 to 1; default 0.2)"));
  EXPECT_THAT(generators, testing::Not(HasSubstr("Themes")));
  EXPECT_EQ(test::run_pathreel({"list", "theme"}, ".").err,
            "error: there is no list of 'theme'; did you mean 'themes'?\n");
}

}  // namespace
}  // namespace pathreel::scenario
