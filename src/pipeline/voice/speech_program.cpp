#include "pipeline/voice/speech_program.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/error.hpp"
#include "base/programs/scratch_folder.hpp"
#include "encode/sound/speech_clip.hpp"
#include "pipeline/voice/espeak.hpp"

namespace pathreel::pipeline {

void check_voice_command(const std::string& command) {
  if (!CommandTemplate(command, "--voice-command").mentions("{out}")) {
    throw InputError("--voice-command does not say where the sound goes; put {out} in it");
  }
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
