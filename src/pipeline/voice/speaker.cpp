#include "pipeline/voice/speaker.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <chrono>

#include "base/hashing.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "encode/sound/speech_clip.hpp"
#include "language/phrase.hpp"
#include "pipeline/voice/espeak.hpp"
#include "pipeline/voice/script.hpp"
#include "pipeline/voice/speech_program.hpp"
#include "pipeline/voice/takes.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::chrono::seconds most_speaking_time{60};

/// `make` gives the WAV, and is called only if nothing is kept under `key` yet.
template <class Make>
story::SpeechClip cached_clip(const std::string& key, const Make& make) {
  const auto file =
      std::filesystem::path(g_get_user_cache_dir()) / "pathreel/voice" / (hash_text(key) + ".wav");
  if (!exists(file)) {
    write_file(file, make());
  }
  return {file, encode::wav_seconds(file_size(file))};
}

story::SpeechClip recorded_clip(const ScriptLine& line, const std::filesystem::path& take,
                                const story::Voice& voice) {
  try {
    return cached_clip(hash_file(take), [&] { return encode::levelled_wav(take, {}); });
  } catch (const InputError& error) {
    throw InputError(voice.where,
                     fmt::format("the take '{}' of the line \"{}\" cannot be used: {}",
                                 take.string(), line.spoken, error.diagnostics().front().message));
  }
}

/// A file of strings can set the code, so only a plain one may become a program's argument.
std::string language_code(const story::Storyboard& storyboard) {
  const LanguageScope language(storyboard.wording.catalogue.get());
  std::string code = lower(phrase("language.code"));
  if (code.empty() || code.front() == '-' ||
      code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw InputError(
        storyboard.voice->where,
        fmt::format("no voice speaks {}; give language.code a code such as nl or pt-br",
                    in_quotes(code)));
  }
  return code;
}

/// All outputs of a job have one voice, so the first tells of it. Null if none is spoken.
const story::Storyboard* voiced_storyboard(const PreparedOutputs& outputs) {
  const auto first = std::ranges::find_if(
      outputs, [](const auto& each) { return follows_voice(each.second.output); });
  return first != outputs.end() ? &first->second.output.storyboard : nullptr;
}

}  // namespace

void check_takes(const PreparedOutputs& outputs) {
  const story::Storyboard* storyboard = voiced_storyboard(outputs);
  if (storyboard != nullptr && !storyboard->voice.value().folder.empty()) {
    find_takes(script_of(outputs), storyboard->voice.value());
  }
}

void speak_lines(PreparedOutputs& outputs, const std::optional<std::string>& command, int threads,
                 Notices& notices) {
  const story::Storyboard* storyboard = voiced_storyboard(outputs);
  if (storyboard == nullptr) {
    return;
  }
  story::Voice voice = storyboard->voice.value();
  const std::vector<ScriptLine> script = script_of(outputs);
  if (script.empty()) {
    notices.warn(
        "the voice has nothing to say; its lines come from cards, cues and the explain layout");
  }

  std::vector<story::SpeechClip> clips(script.size());
  if (!voice.folder.empty()) {
    const std::vector<std::filesystem::path> takes = find_takes(script, voice);
    parallel_for(script.size(), threads,
                 [&](std::size_t i) { clips[i] = recorded_clip(script[i], takes[i], voice); });
  } else {
    const std::string typed = command.value_or(std::string(espeak_command));
    const CommandTemplate program(typed, "--voice-command");
    const std::string language = language_code(*storyboard);
    parallel_for(script.size(), threads, [&](std::size_t i) {
      clips[i] = cached_clip(fmt::format("{}\n{}\n{}", typed, language, script[i].spoken), [&] {
        return spoken_wav(script[i].spoken, program, language, most_speaking_time);
      });
    });
  }

  for (std::size_t i = 0; i < script.size(); ++i) {
    for (const std::string& written : script[i].written) {
      voice.clips[written] = clips[i];
    }
  }
  for (auto& [index, prepared] : outputs) {
    if (follows_voice(prepared.output)) {
      prepared.output.storyboard.voice = voice;
      prepared.timeline->wait_for(voice);
    }
  }
}

}  // namespace pathreel::pipeline
