#include "pipeline/voice/script.hpp"

#include <glib.h>

#include <map>

#include "base/handle.hpp"
#include "base/hashing.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "words/for_the_ear.hpp"

namespace pathreel::pipeline {
namespace {

/// Its first words, by which a person finds it, and a hash of them all.
std::string take_name(const std::string& spoken) {
  constexpr std::size_t most_letters = 32;
  const Handle<gchar, g_free> ascii(g_str_to_ascii(spoken.c_str(), "C"));
  std::string name;
  for (const char byte : lower(ascii.get()).substr(0, most_letters)) {
    if (is_ascii_letter(byte) || is_digit(byte)) {
      name += byte;
    } else if (byte == ' ' && !name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  return name + (name.empty() || name.back() == '-' ? "" : "-") + hash_text(spoken).substr(0, 8);
}

}  // namespace

bool follows_voice(const story::Output& output) {
  using enum story::Format;
  return output.storyboard.voice &&
         (medium_of(output.format) == scenario::Medium::video || output.format == srt ||
          output.format == vtt || output.format == chapters);
}

std::vector<ScriptLine> script_of(const PreparedOutputs& outputs) {
  std::vector<ScriptLine> script;
  std::map<std::string, std::size_t> places;
  for (const auto& [index, prepared] : outputs) {
    if (!follows_voice(prepared.output)) {
      continue;
    }
    const story::Storyboard& storyboard = prepared.output.storyboard;
    const LanguageScope language(storyboard.wording.catalogue.get());
    for (const story::TimedText& subtitle : prepared.timeline->subtitles()) {
      const std::string spoken = words::for_the_ear(subtitle.text, storyboard.voice->forms);
      if (spoken.empty()) {
        continue;
      }
      const auto [place, is_new] = places.emplace(spoken, script.size());
      if (is_new) {
        script.push_back({spoken, take_name(spoken), {}});
      }
      script[place->second].written.push_back(subtitle.text);
    }
  }
  return script;
}

std::string script_csv(const std::vector<ScriptLine>& script) {
  std::string table = "file,line\n";
  for (const ScriptLine& line : script) {
    table += line.take + ".wav," + csv_text(line.spoken) + '\n';
  }
  return table;
}

}  // namespace pathreel::pipeline
