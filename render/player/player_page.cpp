#include "player/player_page.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "base/handle.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "style/theme.hpp"

namespace pathreel::player {
namespace {

constexpr std::string_view page_html =
#include "player_html.inc"
    ;
constexpr std::string_view page_css =
#include "player_css.inc"
    ;
constexpr std::string_view page_js =
#include "player_js.inc"
    ;

constexpr JsonSpacing compact = JsonSpacing::compact;

std::string theme_css(const style::Theme& theme) {
  std::string css = fmt::format(":root {{ color-scheme: {};",
                                style::is_dark(theme.background) ? "dark" : "light");
  for (const auto& [role, color] :
       {std::pair("background", theme.background), std::pair("panel", theme.panel),
        std::pair("raised", theme.raised), std::pair("text", theme.text),
        std::pair("muted", theme.muted), std::pair("good", theme.good), std::pair("bad", theme.bad),
        std::pair("accent", style::legible(theme.path, theme.panel))}) {
    css += fmt::format(" --{}: #{:02x}{:02x}{:02x};", role, color.red, color.green, color.blue);
  }
  return css + " }\n";
}

/// The sentences that the script completes. Each value is passed as its own placeholder.
std::string script_words() {
  JsonObject words(compact);
  for (const char* key : {"play", "pause", "step", "steps", "ending", "right", "wrong", "score",
                          "no_step", "no_video"}) {
    words.text(key, phrase(fmt::format("player.{}", key), {{"step", "{step}"},
                                                           {"first", "{first}"},
                                                           {"last", "{last}"},
                                                           {"answer", "{answer}"},
                                                           {"right", "{right}"},
                                                           {"asked", "{asked}"}}));
  }
  return words.str();
}

std::string step_json(const timeline::IndexedStep& step) {
  constexpr std::array kinds{"step", "still", "ending"};
  return JsonObject(compact)
      .text("kind", kinds.at(static_cast<std::size_t>(step.kind)))
      .integer("scene", static_cast<std::int64_t>(step.scene))
      .integer("first", step.first_step)
      .integer("step", step.step)
      .integer("begin", step.begin)
      .integer("rest", step.rest)
      .str();
}

std::string cue_json(const timeline::IndexedCue& cue) {
  return JsonObject(compact).integer("begin", cue.begin).integer("rest", cue.rest).str();
}

std::string area_json(const canvas::ChoiceArea& area) {
  const Rect& rect = area.rect;
  return JsonObject(compact)
      .integer("choice", static_cast<std::int64_t>(area.choice))
      .raw("box", json_integers(std::array{rect.x, rect.y, rect.width, rect.height}, compact))
      .str();
}

std::string quizzes_json(const PlayerFilm& film) {
  JsonList quizzes(compact);
  for (std::size_t i = 0; i < film.index.quizzes.size(); ++i) {
    const timeline::IndexedQuiz& quiz = film.index.quizzes[i];
    const timeline::Question& question = quiz.question;
    const bool lettered = timeline::has_lettered_choices(question);
    JsonList choices(compact);
    for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
      choices.raw(
          JsonObject(compact)
              .text("letter", lettered ? question.choices[choice] : timeline::choice_letter(choice))
              .text("text", lettered ? "" : question.choices[choice])
              .flag("right", question.answer == choice)
              .str());
    }
    quizzes.raw(JsonObject(compact)
                    .integer("begin", quiz.begin)
                    .integer("reveal", quiz.reveal)
                    .integer("rest", quiz.rest)
                    .text("ask", question.ask)
                    .raw("choices", choices.str())
                    .text("explanation", question.explanation)
                    .raw("areas", json_list(film.choice_areas.at(i), area_json, compact))
                    .str());
  }
  return quizzes.str();
}

std::string scenes_json(const PlayerFilm& film) {
  const std::vector<story::TimedText> chapters = film.timeline.chapters();
  JsonList scenes(compact);
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    scenes.raw(JsonObject(compact)
                   .text("title", chapters[i].text)
                   .text("text", film.timeline.texts(i).text)
                   .integer("begin", film.index.scenes.at(i).begin)
                   .integer("rest", film.index.scenes.at(i).rest)
                   .str());
  }
  return scenes.str();
}

std::string lesson_json(const PlayerFilm& film) {
  const double fps = film.storyboard.fps;
  const auto line_json = [fps](const story::TimedText& line) {
    return JsonObject(compact)
        .integer("begin", std::llround(line.start * fps))
        .integer("end", std::llround(line.end * fps))
        .text("text", line.text)
        .str();
  };
  return JsonObject(compact)
      .number("fps", fps)
      .integer("frames", film.timeline.frame_count())
      .integer("width", film.storyboard.size.width)
      .integer("height", film.storyboard.size.height)
      .text("video", url_path(film.video_name))
      .raw("scenes", scenes_json(film))
      .raw("steps", json_list(film.index.steps, step_json, compact))
      .raw("cues", json_list(film.index.cues, cue_json, compact))
      .raw("quizzes", quizzes_json(film))
      .raw("lines", json_list(film.timeline.subtitles(), line_json, compact))
      .raw("words", script_words())
      .str();
}

/// Without a bare "<", no text in the JSON can end the element that holds it.
std::string safe_in_script(std::string_view json) {
  std::string safe;
  for (const char letter : json) {
    safe += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return safe;
}

void write_base64(std::string_view bytes, OutputFile& file) {
  // Pieces of a multiple of three bytes need no padding between them.
  constexpr std::size_t piece = 3 << 18;
  for (std::size_t at = 0; at < bytes.size(); at += piece) {
    const std::string_view part = bytes.substr(at, piece);
    const Handle<gchar, g_free> text(
        g_base64_encode(reinterpret_cast<const guchar*>(part.data()), part.size()));
    file.write(text.get());
  }
}

}  // namespace

void write_player_page(const PlayerFilm& film, OutputFile& file) {
  const std::string& title = film.storyboard.title;
  const std::map<std::string_view, std::string> parts{
      {"title", html_text(title.empty() ? film.timeline.chapters().front().text : title)},
      {"description", html_text(film.description)},
      {"style",
       theme_css(style::make_theme(film.storyboard.scenes.front().look)) + std::string(page_css)},
      {"lesson", safe_in_script(lesson_json(film))},
      {"script", std::string(page_js)}};
  // Between each pair of "@" in the page stands the name of a part, or a key of the catalogue.
  bool is_name = false;
  for (const std::string_view piece : split(page_html, '@')) {
    if (!is_name) {
      file.write(piece);
    } else if (piece == "video") {
      write_base64(film.video_bytes, file);
    } else if (const auto part = parts.find(piece); part != parts.end()) {
      file.write(part->second);
    } else {
      file.write(html_text(phrase(piece)));
    }
    is_name = !is_name;
  }
}

}  // namespace pathreel::player
