#include "pipeline/voice/speaker.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <chrono>

#include "base/hashing.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"
#include "base/programs/program.hpp"
#include "base/programs/scratch_folder.hpp"
#include "base/text.hpp"
#include "encode/sound/speech_clip.hpp"
#include "language/phrase.hpp"
#include "pipeline/voice/script.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::string_view espeak_command = "espeak-ng -b 1 -s 160 -v {language} -w {out} --stdin";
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

/// Every missing take is named at once.
std::vector<std::filesystem::path> find_takes(const std::vector<ScriptLine>& script,
                                              const story::Voice& voice) {
  const std::vector<std::filesystem::path> files = takes_in(voice.folder);
  std::vector<std::filesystem::path> takes;
  Errors errors;
  for (const ScriptLine& line : script) {
    const auto is_its_take = [&](const std::filesystem::path& file) {
      return file.stem() == line.take;
    };
    const std::string name = (voice.folder / line.take).string();
    if (const auto count = std::ranges::count_if(files, is_its_take); count == 1) {
      takes.push_back(*std::ranges::find_if(files, is_its_take));
    } else if (count == 0) {
      errors.add(voice.where, fmt::format("the line \"{}\" has no take; record it as '{}.wav'",
                                          line.spoken, name));
    } else {
      errors.add(voice.where, fmt::format("the line \"{}\" has {} takes named '{}'; keep one",
                                          line.spoken, count, name));
    }
  }
  errors.throw_if_any();
  return takes;
}

std::string spoken_wav(const ScriptLine& line, const CommandTemplate& command,
                       const std::string& language) {
  const ScratchFolder scratch;
  const std::filesystem::path out = scratch.path() / "line.wav";
  const ProgramResult result =
      run_program(command.fill({{"out", out.string()}, {"language", language}}), line.spoken + '\n',
                  {.time = most_speaking_time});
  const auto failure = [&](const std::string& cause) {
    return WorkError(fmt::format("'{}' did not speak the line \"{}\": {}", command.program(),
                                 line.spoken, cause));
  };
  if (!result.failure.empty()) {
    throw failure("it " + result.failure);
  }
  if (!exists(out) || file_size(out) == 0) {
    throw failure("it wrote nothing to {out}");
  }
  try {
    return encode::levelled_wav(out, {});
  } catch (const InputError& error) {
    throw failure(error.diagnostics().front().message);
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

}  // namespace

std::vector<std::filesystem::path> takes_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
    if (entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void check_voice_command(const std::string& command) {
  if (!CommandTemplate(command, "--voice-command").mentions("{out}")) {
    throw InputError("--voice-command does not say where the sound goes; put {out} in it");
  }
}

void speak_lines(PreparedOutputs& outputs, const std::optional<std::string>& command, int threads,
                 Notices& notices) {
  const auto first = std::ranges::find_if(
      outputs, [](const auto& each) { return follows_voice(each.second.output); });
  if (first == outputs.end()) {
    return;
  }
  const story::Storyboard& storyboard = first->second.output.storyboard;
  story::Voice voice = storyboard.voice.value();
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
    const std::string language = language_code(storyboard);
    parallel_for(script.size(), threads, [&](std::size_t i) {
      clips[i] = cached_clip(fmt::format("{}\n{}\n{}", typed, language, script[i].spoken),
                             [&] { return spoken_wav(script[i], program, language); });
    });
  }

  for (std::size_t i = 0; i < script.size(); ++i) {
    for (const std::string& written : script[i].written) {
      voice.clips[written] = clips[i];
    }
  }
  for (auto& [index, prepared] : outputs) {
    if (follows_voice(prepared.output)) {
      Notices told_already;
      prepared.output.storyboard.voice = voice;
      prepared.timeline.emplace(prepared.trace, prepared.output.storyboard, told_already);
    }
  }
}

}  // namespace pathreel::pipeline
