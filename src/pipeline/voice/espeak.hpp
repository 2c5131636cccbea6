#pragma once

#include <string>
#include <string_view>

namespace pathreel::pipeline {

/// Who speaks unless the command line names another program.
inline constexpr std::string_view espeak_command =
    "espeak-ng -b 1 -s 160 -v {language} -w {out} --stdin";

/// The line as eSpeak NG must be given it, to say it right in this language.
std::string for_espeak(const std::string& line, const std::string& language);

}  // namespace pathreel::pipeline
