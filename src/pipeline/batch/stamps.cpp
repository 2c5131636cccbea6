#include "pipeline/batch/stamps.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <memory>

#include "base/interrupt.hpp"
#include "base/output_file.hpp"
#include "base/version.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::pipeline {
namespace {

std::string in_hex(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// "missing" for what is no regular file.
std::string hash_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!is_regular_file(file, ignored)) {
    return "missing";
  }
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  if (!state) {
    throw std::bad_alloc();
  }
  XXH3_128bits_reset(state.get());
  std::ifstream in(file, std::ios::binary);
  std::string chunk(std::size_t{1} << 16U, '\0');
  while (in.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    check_interrupt();
    XXH3_128bits_update(state.get(), chunk.data(), static_cast<std::size_t>(in.gcount()));
  }
  return in_hex(XXH3_128bits_digest(state.get()));
}

/// The version, and the program's own bytes so that builds between releases count too.
const std::string& program_identity() {
  static const std::string identity = std::string(version()) + hash_file("/proc/self/exe");
  return identity;
}

}  // namespace

std::string hash_text(std::string_view text) {
  return in_hex(XXH3_128bits(text.data(), text.size()));
}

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
  text += overrides.algorithms.value_or("") + '\n';
  for (const std::filesystem::path& file : files_read(loaded)) {
    // A scenario counts by what it says, so a new comment or sweep value renders nothing again.
    const bool is_document = file == loaded.input.file && !loaded.job.problems.empty() &&
                             worlds::kind_of_file(file) == nullptr;
    text += is_document ? "" : hash_file(file) + '\n';
  }
  return hash_text(text);
}

OutputStamp::OutputStamp(std::filesystem::path out_dir, const std::filesystem::path& output)
    : out_dir_(std::move(out_dir)),
      file_(records_folder(out_dir_) /
            hash_text(std::filesystem::relative(output, out_dir_).string())) {}

std::optional<std::uint64_t> OutputStamp::fresh(const std::string& fingerprint) const {
  std::ifstream in(file_);
  std::string line;
  if (!std::getline(in, line) || line != fingerprint) {
    return std::nullopt;
  }
  std::optional<std::uint64_t> bytes;
  while (std::getline(in, line)) {
    const std::size_t space = line.find(' ');
    const std::filesystem::path file = out_dir_ / line.substr(space + 1);
    std::error_code failure;
    bytes = bytes.value_or(0) + file_size(file, failure);
    if (failure || hash_file(file) != line.substr(0, space)) {
      return std::nullopt;
    }
  }
  return bytes;
}

void OutputStamp::record(const std::string& fingerprint,
                         std::span<const std::filesystem::path> files) const {
  std::string text = fingerprint + '\n';
  for (const std::filesystem::path& file : files) {
    text += hash_file(file) + ' ' + std::filesystem::relative(file, out_dir_).string() + '\n';
  }
  write_file(file_, text);
}

}  // namespace pathreel::pipeline
