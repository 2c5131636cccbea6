#include "pipeline/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "scenario/extends.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::pipeline {
namespace {

bool is_scenario_file(const std::filesystem::path& file) {
  const std::string extension = lower(file.extension().string());
  // A ROS map is YAML too, and lies beside the scenario that names it.
  return (extension == ".yaml" || extension == ".yml") && worlds::kind_of_file(file) == nullptr;
}

std::vector<Input> scenarios_in(const std::filesystem::path& folder,
                                const std::filesystem::path& skip) {
  std::vector<Input> found = files_in(folder, skip, is_scenario_file);
  if (found.empty()) {
    throw InputError(fmt::format("the folder '{}' holds no scenario; they end in .yaml or .yml",
                                 folder.string()));
  }
  return found;
}

scenario::Ancestry ancestry_of_input(const Input& input) {
  check_interrupt();
  return input_kind(input.file) == InputKind::scenario ? scenario::ancestry_of(input.file)
                                                       : scenario::Ancestry{};
}

}  // namespace

std::vector<Input> files_in(const std::filesystem::path& folder, const std::filesystem::path& skip,
                            const std::function<bool(const std::filesystem::path&)>& wanted) {
  std::vector<Input> found;
  std::error_code failure;
  std::filesystem::recursive_directory_iterator entry(folder, failure);
  for (; !failure && entry != end(entry); entry.increment(failure)) {
    std::error_code ignored;
    const std::filesystem::path& path = entry->path();
    if (path.filename().string().starts_with('.') || equivalent(path, skip, ignored)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored) && wanted(path)) {
      const auto subfolder = path.lexically_relative(folder).parent_path();
      found.push_back({path, subfolder});
    }
  }
  if (failure) {
    throw InputError(
        fmt::format("cannot read the folder '{}': {}", folder.string(), lower(failure.message())));
  }
  std::sort(found.begin(), found.end(),
            [](const Input& a, const Input& b) { return a.file < b.file; });
  return found;
}

std::vector<Input> list_inputs(std::span<const std::string> names,
                               const std::filesystem::path& skip) {
  std::vector<Input> inputs;
  for (const std::string& name : names) {
    std::error_code ignored;
    if (std::filesystem::is_directory(name, ignored)) {
      const std::vector<Input> found = scenarios_in(name, skip);
      inputs.insert(inputs.end(), found.begin(), found.end());
    } else {
      inputs.push_back({name});
    }
  }
  return inputs;
}

std::vector<std::filesystem::path> bases_of(const Input& input) {
  return ancestry_of_input(input).bases;
}

std::vector<Input> without_bases(std::vector<Input> inputs) {
  if (inputs.size() < 2) {
    return inputs;
  }
  std::vector<scenario::Ancestry> ancestries;
  std::set<std::filesystem::path> extended;
  for (const Input& input : inputs) {
    std::set<std::filesystem::path> own;
    for (const std::filesystem::path& base :
         ancestries.emplace_back(ancestry_of_input(input)).bases) {
      own.insert(real_path(base));
    }
    // Files that extend each other stay, so that their loop is reported.
    if (!own.contains(real_path(input.file))) {
      extended.merge(own);
    }
  }
  std::vector<Input> jobs;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (ancestries[i].has_world || !extended.contains(real_path(inputs[i].file))) {
      jobs.push_back(std::move(inputs[i]));
    }
  }
  return jobs;
}

std::filesystem::path real_path(const std::filesystem::path& file) {
  std::error_code failure;
  const std::filesystem::path real = weakly_canonical(absolute(file, failure), failure);
  return failure ? file.lexically_normal() : real;
}

bool lies_below(const std::filesystem::path& file, const std::filesystem::path& folder) {
  const std::filesystem::path below = real_path(file).lexically_relative(real_path(folder));
  return !below.empty() && below != "." && *below.begin() != "..";
}

InputKind input_kind(const std::filesystem::path& file) {
  const std::string extension = lower(file.extension().string());
  if (extension == ".jsonl" || extension == ".zst") {
    return InputKind::trace;
  }
  if (extension == ".mp4") {
    return InputKind::video;
  }
  std::error_code ignored;
  if (extension == ".yaml" || extension == ".yml" || !is_regular_file(file, ignored)) {
    return InputKind::scenario;
  }
  std::array<char, 16> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  const std::string_view head(start.data(), start.size());
  if (head.substr(4).starts_with("ftyp")) {
    return InputKind::video;
  }
  const bool json_lines = extension != ".json" && head.starts_with("{\"");
  return json_lines || head.starts_with("\x28\xB5\x2F\xFD") ? InputKind::trace
                                                            : InputKind::scenario;
}

std::string input_name(const std::filesystem::path& file) {
  std::filesystem::path name = file.stem();
  for (const std::string_view inner : {".jsonl", ".trace"}) {
    if (lower(name.extension().string()) == inner) {
      name = name.stem();
    }
  }
  return name.string();
}

void refuse_overwriting(const std::filesystem::path& destination,
                        std::span<const std::filesystem::path> inputs) {
  std::error_code ignored;
  const std::filesystem::path real = weakly_canonical(destination, ignored);
  if (!exists(real, ignored)) {
    return;
  }
  for (const std::filesystem::path& input : inputs) {
    if (equivalent(real, input, ignored)) {
      throw InputError(fmt::format(
          "'{}' is an input and would be written over; choose another name", destination.string()));
    }
  }
}

}  // namespace pathreel::pipeline
