#include "pipeline/batch/stamps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/hashing.hpp"
#include "base/output_file.hpp"
#include "base/programs/own_program.hpp"
#include "base/version.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::pipeline {
namespace {

/// The version, and the program's own bytes so that builds between releases count too.
const std::string& program_identity() {
  static const std::string identity = std::string(version()) + hash_file(own_program());
  return identity;
}

/// `real_path` without the final slash that it leaves on some folders.
std::filesystem::path real_folder(const std::filesystem::path& folder) {
  const std::filesystem::path real = real_path(folder);
  return real.has_filename() ? real : real.parent_path();
}

}  // namespace

std::filesystem::path records_folder(const std::filesystem::path& out_dir) {
  return out_dir / ".pathreel";
}

std::string fingerprint(const LoadedJob& loaded, const scenario::Overrides& overrides) {
  std::string text = fmt::format("{}\n{}\n{}\n{}\n{}\n", program_identity(), loaded.job.name,
                                 to_json(loaded.job.document), overrides.at.value_or(""),
                                 overrides.scene.value_or(""));
  for (const std::string& set : overrides.sets) {
    text += set + '\n';
  }
  text += overrides.algorithms.value_or("") + '\n' + overrides.voice_command.value_or("") + '\n';
  for (const std::filesystem::path& file : files_read(loaded)) {
    // A scenario counts by what it says, so a new comment or sweep value renders nothing again.
    const bool is_scenario = (file == loaded.input.file && !loaded.job.problems.empty()) ||
                             std::ranges::count(loaded.job.bases, file) > 0;
    const bool is_document = is_scenario && worlds::kind_of_file(file) == nullptr;
    // A roster counts by the names and seeds that it puts in the document.
    const bool is_roster = loaded.job.homework && file == loaded.job.homework->roster;
    text += is_document || is_roster ? "" : hash_file(file) + '\n';
  }
  return hash_text(text);
}

OutputSource source_of(const Input& input) {
  std::filesystem::path root = absolute(input.file).parent_path();
  for (auto part = input.subfolder.begin(); part != input.subfolder.end(); ++part) {
    root = root.parent_path();
  }
  return {real_path(input.file), real_folder(root)};
}

OutputStamp::OutputStamp(std::filesystem::path out_dir, const std::filesystem::path& output)
    : out_dir_(std::move(out_dir)),
      file_(records_folder(out_dir_) /
            hash_text(std::filesystem::relative(output, out_dir_).string())) {}

bool StampedFile::is_untouched() const {
  std::error_code ignored;
  return is_regular_file(file, ignored) && hash_file(file) == hash;
}

std::vector<OutputStamp> OutputStamp::all_in(const std::filesystem::path& out_dir) {
  std::vector<OutputStamp> stamps;
  std::error_code no_records;
  for (const auto& entry :
       std::filesystem::directory_iterator(records_folder(out_dir), no_records)) {
    const std::string name = entry.path().filename().string();
    if (name.size() == hash_text("").size() && name.find('.') == std::string::npos) {
      stamps.emplace_back(out_dir, out_dir).file_ = entry.path();
    }
  }
  std::sort(stamps.begin(), stamps.end());
  return stamps;
}

std::vector<std::pair<std::string, std::filesystem::path>> OutputStamp::rows() const {
  std::ifstream in(file_);
  std::string line;
  std::getline(in, line);
  std::vector<std::pair<std::string, std::filesystem::path>> all;
  while (std::getline(in, line)) {
    const std::size_t space = line.find(' ');
    all.emplace_back(line.substr(0, space), out_dir_ / line.substr(space + 1));
  }
  return all;
}

std::vector<StampedFile> OutputStamp::files() const {
  std::vector<StampedFile> stamped;
  for (const auto& [word, file] : rows()) {
    if (word != "input" && word != "root") {
      stamped.push_back({file.lexically_normal(), word});
    }
  }
  return stamped;
}

std::optional<OutputSource> OutputStamp::source() const {
  const auto all = rows();
  if (all.size() < 2 || all[0].first != "input" || all[1].first != "root") {
    return std::nullopt;
  }
  return OutputSource{real_path(all[0].second), real_folder(all[1].second)};
}

std::optional<std::uint64_t> OutputStamp::fresh(const std::string& fingerprint) const {
  std::ifstream in(file_);
  std::string line;
  if (!std::getline(in, line) || line != fingerprint) {
    return std::nullopt;
  }
  std::optional<std::uint64_t> bytes;
  for (const StampedFile& stamped : files()) {
    std::error_code failure;
    bytes = bytes.value_or(0) + file_size(stamped.file, failure);
    if (failure || !stamped.is_untouched()) {
      return std::nullopt;
    }
  }
  return bytes;
}

void OutputStamp::forget() const {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

void OutputStamp::record(const std::string& fingerprint, const OutputSource& source,
                         std::span<const std::filesystem::path> files) const {
  // Paths lead from the output folder, so that a course can move together with its outputs.
  const auto row = [&](const std::string& word, const std::filesystem::path& file) {
    return word + ' ' + std::filesystem::relative(file, out_dir_).string() + '\n';
  };
  std::string text = fingerprint + '\n' + row("input", source.file) + row("root", source.root);
  for (const std::filesystem::path& file : files) {
    text += row(hash_file(file), file);
  }
  write_file(file_, text);
}

void OutputStamp::hand_to(const std::string& fingerprint, const OutputSource& source) const {
  if (this->source() == source) {
    return;
  }
  std::vector<std::filesystem::path> written;
  for (const StampedFile& stamped : files()) {
    written.push_back(stamped.file);
  }
  record(fingerprint, source, written);
}

}  // namespace pathreel::pipeline
