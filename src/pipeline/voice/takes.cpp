#include "pipeline/voice/takes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "base/error.hpp"

namespace pathreel::pipeline {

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

std::vector<std::filesystem::path> find_takes(const std::vector<ScriptLine>& script,
                                              const story::Voice& voice) {
  std::map<std::string, std::vector<std::filesystem::path>> by_name;
  for (const std::filesystem::path& file : takes_in(voice.folder)) {
    by_name[file.stem().string()].push_back(file);
  }
  std::vector<std::filesystem::path> takes;
  Errors errors;
  for (const ScriptLine& line : script) {
    const std::vector<std::filesystem::path>& files = by_name[line.take];
    const std::string name = (voice.folder / line.take).string();
    if (files.size() == 1) {
      takes.push_back(files.front());
    } else if (files.empty()) {
      errors.add(voice.where, fmt::format("the line \"{}\" has no take; record it as '{}.wav'",
                                          line.spoken, name));
    } else {
      errors.add(voice.where, fmt::format("the line \"{}\" has {} takes named '{}'; keep one",
                                          line.spoken, files.size(), name));
    }
  }
  errors.throw_if_any();
  return takes;
}

}  // namespace pathreel::pipeline
