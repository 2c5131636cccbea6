#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/marking/marker.hpp"
#include "pipeline/loaded_job.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::pipeline {

inline constexpr std::uint64_t most_marking_seeds = 1000;

/// What the command line says that submissions are marked against.
struct AssignmentRequest {
  std::string scenario;
  scenario::Overrides overrides;
  std::optional<std::string> as;  ///< An entry, an algorithm or `cheapest`.
  marking::Standard standard = marking::Standard::any_ties;
  std::optional<scenario::Range> seeds;
  bool vary_ends = false;
};

/// The world of one seed, with its marker.
struct SetWorld {
  std::uint64_t seed = 1;
  trace::SharedWorld world;
  std::unique_ptr<marking::Marker> marker;
};

/// A scenario's first world under each seed, and the one entry that runs are marked as.
class Assignment {
 public:
  Assignment(const AssignmentRequest& request, int threads, Notices& notices);
  Assignment(const Assignment&) = delete;
  Assignment& operator=(const Assignment&) = delete;

  [[nodiscard]] const std::vector<SetWorld>& worlds() const { return worlds_; }
  /// Null if only the path is judged.
  [[nodiscard]] const search::Entry* entry() const { return entry_ ? &*entry_ : nullptr; }
  [[nodiscard]] bool varies_ends() const { return vary_ends_; }
  /// The scenario's language. Its strings are not read yet.
  [[nodiscard]] const story::Wording& wording() const { return wording_; }
  /// The keys of its top-level `look`.
  [[nodiscard]] const Value& look() const { return look_; }
  /// The scenario and the files that it names.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  [[nodiscard]] SetWorld set_world(const scenario::ProblemSpec& problem, std::uint64_t seed,
                                   marking::Standard standard, Notices& notices) const;

  std::optional<search::Entry> entry_;
  bool vary_ends_;
  std::vector<SetWorld> worlds_;
  std::vector<std::filesystem::path> files_;
  story::Wording wording_;
  Value look_;
};

}  // namespace pathreel::pipeline
