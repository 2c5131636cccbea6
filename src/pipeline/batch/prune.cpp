#include "pipeline/batch/prune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/stamps.hpp"

namespace pathreel::pipeline {
namespace {

/// What must stay.
struct FilesInUse {
  std::set<OutputStamp> stamps;
  std::set<std::filesystem::path> files;  ///< As `real_path` gives them.
};

/// Two stamps can name one file, as when a still takes the name of a frame of a sequence.
void keep_files_of(const OutputStamp& stamp, FilesInUse& used) {
  for (const StampedFile& stamped : stamp.files()) {
    used.files.insert(real_path(stamped.file));
  }
}

void add_files_in_use(const BatchPlan& plan, const std::filesystem::path& out_dir,
                      FilesInUse& used) {
  for (const std::filesystem::path& file : plan.files_read) {
    used.files.insert(real_path(file));
  }
  for (const PlannedJob& job : plan.jobs) {
    std::vector<std::filesystem::path> outputs = job.destinations;
    outputs.push_back(gallery_card(job, out_dir));
    for (const std::filesystem::path& output : outputs) {
      used.stamps.emplace(out_dir, output);
      used.files.insert(real_path(output));
    }
  }
}

/// Tells the outputs that this batch wrote earlier from those of another in the same folder.
class BatchReach {
 public:
  BatchReach(std::span<const std::string> operands, const std::filesystem::path& out_dir) {
    for (const Input& input : list_inputs(operands, out_dir)) {
      const OutputSource source = source_of(input);
      files_.insert(source.file);
      roots_.insert(source.root);
    }
    std::ranges::copy_if(operands, std::back_inserter(folders_), [](const std::string& name) {
      return std::filesystem::is_directory(name);
    });
  }

  /// An input that is gone counts if it lay where this batch looks.
  [[nodiscard]] bool covers(const OutputSource& source) const {
    const auto holds_root = [&](const auto& folder) { return lies_below(source.root, folder); };
    std::error_code unknown;
    const bool gone = !exists(source.file, unknown) && !unknown;
    return (gone || files_.contains(source.file)) &&
           (roots_.contains(source.root) || std::ranges::any_of(folders_, holds_root));
  }

 private:
  std::set<std::filesystem::path> files_;
  std::set<std::filesystem::path> roots_;
  std::vector<std::filesystem::path> folders_;
};

/// Removes a file, and the folders below `out_dir` that this leaves empty.
void remove_with_folders(const std::filesystem::path& file, const std::filesystem::path& out_dir) {
  std::error_code failure;
  if (std::filesystem::remove(file, failure); failure) {
    throw WorkError(fmt::format("cannot remove '{}': {}", file.string(), lower(failure.message())));
  }
  std::filesystem::path folder = real_path(file.parent_path());
  while (lies_below(folder, out_dir) && std::filesystem::remove(folder, failure)) {
    folder = folder.parent_path();
  }
}

}  // namespace

std::vector<std::filesystem::path> prune_outputs(std::span<const std::string> inputs,
                                                 const BatchPlan& plan,
                                                 const BatchSettings& settings, Notices& notices) {
  const std::filesystem::path& out_dir = settings.out_dir;
  FilesInUse used;
  add_files_in_use(plan, out_dir, used);
  // A flag such as --seed or --scene picks among the outputs, and the scenarios still name the
  // rest.
  if (settings.overrides != scenario::Overrides{}) {
    add_files_in_use(plan_jobs(inputs, {.out_dir = out_dir}), out_dir, used);
  }
  const BatchReach reach(inputs, out_dir);
  std::vector<OutputStamp> stale;
  for (const OutputStamp& stamp : OutputStamp::all_in(out_dir)) {
    const std::optional<OutputSource> source = stamp.source();
    if (source && reach.covers(*source) && !used.stamps.contains(stamp)) {
      stale.push_back(stamp);
    } else {
      keep_files_of(stamp, used);
    }
  }
  std::vector<std::filesystem::path> pruned;
  for (const OutputStamp& stamp : stale) {
    for (const StampedFile& stamped : stamp.files()) {
      check_interrupt();
      const std::filesystem::path& file = stamped.file;
      std::error_code ignored;
      if (!exists(file, ignored) || !lies_below(file, out_dir) ||
          used.files.contains(real_path(file))) {
        continue;
      }
      if (is_symlink(file, ignored) || !stamped.is_untouched()) {
        notices.note(fmt::format("'{}' stays: no scenario names it, but it has been changed",
                                 file.string()));
        continue;
      }
      if (!lies_below(file, records_folder(out_dir))) {
        pruned.push_back(file);
      }
      if (!settings.dry_run) {
        remove_with_folders(file, out_dir);
      }
    }
    if (!settings.dry_run) {
      stamp.forget();
    }
  }
  std::ranges::sort(pruned);
  return pruned;
}

}  // namespace pathreel::pipeline
