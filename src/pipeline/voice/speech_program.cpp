#include "pipeline/voice/speech_program.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <vector>

#include "base/error.hpp"
#include "base/programs/scratch_folder.hpp"
#include "base/text.hpp"
#include "encode/sound/speech_clip.hpp"

namespace pathreel::pipeline {

void check_voice_command(const std::string& command) {
  if (!CommandTemplate(command, "--voice-command").mentions("{out}")) {
    throw InputError("--voice-command does not say where the sound goes; put {out} in it");
  }
}

std::string for_espeak(const std::string& line, const std::string& language) {
  const std::vector<std::string_view> words = split(line, ' ');
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    // It takes the A of "A star", or of "add A to the queue", for the article.
    const bool opens_sentence =
        i == 0 ||
        words[i - 1].find_first_of(".?!", words[i - 1].size() - 1) != std::string_view::npos;
    const bool is_letter =
        words[i] == "A" && language.starts_with("en") &&
        (!opens_sentence || (i + 1 < words.size() && words[i + 1].starts_with("star") &&
                             !words[i + 1].starts_with("start")));
    text += i > 0 ? " " : "";
    // It tries to say this one name as a word.
    text += is_letter                       ? "[['eI]]"
            : words[i].starts_with("IDDFS") ? "I-D-" + std::string(words[i].substr(2))
                                            : std::string(words[i]);
  }
  return text;
}

std::string spoken_wav(const std::string& line, const CommandTemplate& command,
                       const std::string& language, std::chrono::milliseconds most_time) {
  const ScratchFolder scratch;
  const std::filesystem::path out = scratch.path() / "line.wav";
  const ProgramResult result =
      run_program(command.fill({{"out", out.string()}, {"language", language}}),
                  (command.program() == "espeak-ng" ? for_espeak(line, language) : line) + '\n',
                  {.time = most_time});
  const auto failure = [&](const std::string& cause) {
    return WorkError(
        fmt::format("'{}' did not speak the line \"{}\": {}", command.program(), line, cause));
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

}  // namespace pathreel::pipeline
