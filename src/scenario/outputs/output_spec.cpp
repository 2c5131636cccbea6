#include "scenario/outputs/output_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/file_names.hpp"
#include "scenario/outputs/scene_selection.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::scenario {
namespace {

const FormatInfo* read_format(const OutputRequest& request, Errors& errors) {
  const Location& where = under(request.keys, "file").where;
  const FormatInfo* format = format_of(request.name);
  if (format == nullptr) {
    std::vector<std::string> known;
    for (const FormatInfo& row : formats()) {
      if (std::ranges::count(known, row.extension) == 0) {
        known.emplace_back(row.extension);
      }
    }
    errors.add(where, fmt::format("the extension of {} names no format; use {}",
                                  in_quotes(plain_file_name(request.name)), listing(known)));
    return nullptr;
  }
  const std::size_t frame = request.name.find("{frame}");
  if (frame != std::string::npos &&
      (format->medium != Medium::frames || frame != request.name.rfind("{frame}"))) {
    errors.add(where, "{frame} numbers the files of a PNG sequence; use it once, in a .png");
  }
  const std::size_t step = request.name.find("{step}");
  if (step != std::string::npos &&
      (format->medium != Medium::still || step != request.name.rfind("{step}"))) {
    errors.add(where,
               "{step} numbers the stills of a search; use it once, in a .png, .svg or .pdf, and "
               "without {frame}");
  }
  return format;
}

/// An .html file is a snippet, unless it shows the player.
const FormatInfo* with_player(const FormatInfo* format, const Options& options,
                              const ScenarioPlan& plan, Errors& errors) {
  if ((options.given("show") ? options : plan.top).text("show") != "player") {
    return format;
  }
  if (format->format == story::Format::snippet) {
    return &*std::ranges::find(formats(), story::Format::player, &FormatInfo::format);
  }
  if (options.given("show")) {
    errors.add(options.where("show"), "a player is a web page; end the name in .html");
  }
  return format;
}

/// A key that would do nothing for this format is a mistake worth hearing of.
void refuse_idle_keys(const Options& options, const FormatInfo& format, Errors& errors) {
  const bool moving = format.medium == Medium::video || format.medium == Medium::animation;
  const bool player = format.format == story::Format::player;
  for (const OptionSpec& key : output_keys()) {
    const bool idle = (format.medium == Medium::record && key.name != "file") ||
                      (key.name == "at" && format.medium != Medium::still) ||
                      (key.name == "max_size" && (!moving || player)) ||
                      (key.name == "embed" && !player);
    if (idle && options.given(key.name)) {
      errors.add(options.where(key.name),
                 fmt::format("{} does not apply to a {} file; remove it{}", key.name,
                             format.extension, key.name == "at" && moving ? ", or use steps" : ""));
    }
  }
}

void check_pages(const Options& options, const story::Output& output, const FormatInfo& format,
                 story::Show show, Errors& errors) {
  const bool several = output.at.size() > 1 || output.at.front().kind == story::At::Kind::onward;
  if (several && format.medium == Medium::still && show != story::Show::handout &&
      format.format != story::Format::pdf && !output.file_per_step) {
    errors.add(options.where("at"),
               "a still shows one moment; for several, put {step} in its name, or use a .pdf or "
               "'show: handout'");
  }
  if (options.flag("short") && show != story::Show::worksheet && show != story::Show::key) {
    errors.add(options.where("short"),
               "short applies to a worksheet or a key; add 'show: worksheet'");
  }
  if (story::is_paper(show) && format.medium != Medium::still && format.medium != Medium::record &&
      format.format != story::Format::answers) {
    errors.add(options.where(options.given("show") ? "show" : "file"),
               "a handout, a worksheet or a key is a page; end the name in .pdf, .svg or .png");
  }
}

void check_file_per_step(const Options& options, const story::Output& output, Errors& errors) {
  if (std::ranges::count(output.at, story::At::Kind::time, &story::At::kind) > 0) {
    errors.add(options.where("at"),
               "a name with {step} takes steps, and not times; write at as 0..end or [5, 10]");
  }
  if (std::ranges::count(output.storyboard.scenes, story::Show::search, &story::Scene::show) == 0) {
    errors.add(output.where,
               "this output shows no search step by step; take {step} out of its name");
  }
}

/// A name alone does not make a worksheet.
void note_paper_name(const story::Output& output, Notices& notices) {
  const std::string stem = lower(output.file.stem().string());
  // "key" counts only as the last word, as in "worksheet-key" but not "key-ideas".
  const std::string last_word = stem.substr(stem.find_last_of("-_ .") + 1);
  for (const std::string_view show : {"key", "worksheet", "handout"}) {
    if (show == "key" ? last_word == show : stem.find(show) != std::string::npos) {
      notices.note(fmt::format("{} shows the {}; to make it a {}, {}", output.file.string(),
                               output.deck ? "scenes as slides" : "video's picture", show,
                               output.in_out_dir ? fmt::format("give the output 'show: {}'", show)
                                                 : fmt::format("add --set show={}", show)));
      return;
    }
  }
}

/// A scene's other `video` keys count only in a file that shows it alone.
Value video_for(const ScenarioPlan& plan, const SceneSelection& selection,
                const OutputRequest& request, Notices& notices) {
  Value video = plan.top.value("video");
  const std::vector<std::size_t> scenes = scenes_in(plan, selection);
  for (const std::size_t index : scenes) {
    const Value& own = plan.scenes[index].video;
    if (scenes.size() == 1) {
      video = merged(std::move(video), own);
    } else if (!sets_only_pace(own)) {
      notices.warn(
          fmt::format("scene {} sets more of video than its pace, which counts only in a "
                      "file of that scene alone",
                      index + 1));
    }
  }
  return merged(std::move(video), video_keys_of(request.keys));
}

void suit_to_phone(story::Storyboard& storyboard) {
  using enum story::Part;
  storyboard.for_phone = true;
  for (story::Scene& scene : storyboard.scenes) {
    if (!scene.look.hide && scene.show == story::Show::search) {
      scene.look.hide = {step, legend, chart, pseudocode, frontier};
    }
  }
}

/// Takes out of the look and the size what the file cannot have, with a note if it has pictures.
void suit_to_format(story::Output& output, const FormatInfo& format, Notices& notices) {
  story::Storyboard& storyboard = output.storyboard;
  const auto note = [&](const std::string& words) {
    if (format.medium != Medium::words && format.medium != Medium::record) {
      notices.note(fmt::format("{}: {}", output.file.string(), words));
    }
  };
  const bool still = format.medium == Medium::still;
  const bool has_alpha =
      still || format.medium == Medium::frames || format.format == story::Format::webp;
  for (story::Scene& scene : storyboard.scenes) {
    if (!has_alpha && std::exchange(scene.look.transparent, false)) {
      note("only a PNG, an SVG, a PDF or a WebP can be transparent, so it keeps its background");
    }
    if (!still && std::exchange(scene.look.crop, false)) {
      note("only a still is cropped, so it keeps its size");
    }
    // A fade lays the background over the picture.
    storyboard.effects = storyboard.effects && !scene.look.transparent;
  }
  if (storyboard.print_size && story::is_paper(storyboard.scenes.front().show)) {
    note(fmt::format("a page has the size that the key paper gives, and not {}",
                     storyboard.print_size->text));
    storyboard.print_size.reset();
  }
}

/// Whoever has asked for formulas will expect them in any words.
void note_idle_formulas(const story::Storyboard& storyboard, Notices& notices) {
  for (const story::Scene& scene : storyboard.scenes) {
    std::vector<std::string> plain{storyboard.title, scene.look.footer};
    if (scene.show != story::Show::card) {
      plain.insert(plain.end(), {scene.title, scene.subtitle});
    }
    for (const story::Cue& cue : scene.cues) {
      plain.push_back(cue.say);
    }
    for (const std::string& words : plain) {
      if (scene.look.math && std::ranges::count(words, '$') >= 2) {
        notices.note(fmt::format(
            "{} is shown as typed; only a card's own title, subtitle and text have formulas",
            in_quotes(words)));
      }
    }
  }
}

std::string scene_number(std::size_t index, std::size_t count) {
  return fmt::format("{:0{}}", index + 1, std::to_string(count).size());
}

}  // namespace

std::optional<std::size_t> read_scene_choice(const Value& value, const ScenarioPlan& plan,
                                             Errors& errors) {
  if (value.is_null()) {
    return std::nullopt;
  }
  const std::optional<std::int64_t> number = parse_integer(value.text);
  if (number && *number >= 1 && *number <= std::ssize(plan.scenes)) {
    return static_cast<std::size_t>(*number - 1);
  }
  for (std::size_t index = 0; index < plan.scenes.size() && !value.text.empty(); ++index) {
    if (lower(plan.scenes[index].scene.title) == lower(value.text)) {
      return index;
    }
  }
  errors.add(value.where, fmt::format("scene cannot be {}; use a number from 1 to {}, or a "
                                      "scene's title",
                                      quoted(value), plan.scenes.size()));
  return std::nullopt;
}

SceneSelection read_selection(const Value& keys, const Options& options, const ScenarioPlan& plan,
                              Errors& errors) {
  return {read_scene_choice(options.value("scene"), plan, errors),
          show_of(options.given("show") ? options : plan.top),
          read_steps(options.value("steps"), errors),
          options.value("look"),
          read_pace(video_keys_of(keys), errors),
          keys.where};
}

std::vector<OutputSpec> read_output(const OutputRequest& request, const ScenarioPlan& plan,
                                    const std::filesystem::path& folder, Notices& notices,
                                    Errors& errors) {
  const Options options = read_known_keys(request.keys, output_keys(), "an output", errors);
  if (!options.given("file")) {
    if (!has(request.keys, "file") && !has_unknown_key(request.keys, output_keys())) {
      errors.add(request.keys.where, "this output has no name; add one, as in file: race.mp4");
    }
    return {};
  }
  const FormatInfo* format = read_format(request, errors);
  if (format == nullptr) {
    return {};
  }
  format = with_player(format, options, plan, errors);
  refuse_idle_keys(options, *format, errors);
  const SceneSelection whole = read_selection(request.keys, options, plan, errors);
  OutputSpec common;
  common.output.in_out_dir = request.in_out_dir;
  common.output.format = format->format;
  common.output.file_per_step =
      format->medium == Medium::still && request.name.find("{step}") != std::string::npos;
  common.output.at = common.output.file_per_step && options.value("at").is_null()
                         ? std::vector{story::At{story::At::Kind::onward}}
                         : read_moments(options.value("at"), errors);
  common.output.where = options.where("file");
  common.output.storyboard.loops = format->medium == Medium::animation;
  check_pages(options, common.output, *format, whole.show, errors);

  std::vector<OutputSpec> specs;
  for (const SceneSelection& selection : selections_of_files(whole, request.name, plan)) {
    story::Output& output = specs.emplace_back(common).output;
    const std::string name = plain_file_name(filled_in(
        request.name, "scene", scene_number(selection.scene.value_or(0), plan.scenes.size())));
    const Encoding encoding =
        read_encoding(video_for(plan, selection, request, notices), *format, name, notices);
    output.file = name;
    output.storyboard.size = encoding.size.pixels;
    output.storyboard.print_size = encoding.size.on_paper;
    output.storyboard.fps = encoding.fps;
    output.quality = encoding.quality;
    // Shrinking a video to a size changes its frames, on which a player's steps stand.
    output.max_size = output.format == story::Format::player ? std::nullopt : encoding.max_size;
    output.short_question = options.flag("short");
    output.paper = plan.top.text("paper") == "letter" ? story::Paper::letter : story::Paper::a4;
    output.embed = options.flag("embed");
    output.recipe = encoding.recipe;
    apply_selection(plan, selection, folder, specs.back(), errors);
    if (encoding.for_phone) {
      suit_to_phone(output.storyboard);
    }
    suit_to_format(output, *format, notices);
    note_idle_formulas(output.storyboard, notices);
    if (output.file_per_step) {
      check_file_per_step(options, output, errors);
    } else if (output.format == story::Format::pdf) {
      output.deck = output.storyboard.scenes.size() > 1 && !options.given("at");
      if (!options.given("show") && !plan.top.given("show")) {
        note_paper_name(output, notices);
      }
    }
  }
  return specs;
}

}  // namespace pathreel::scenario
