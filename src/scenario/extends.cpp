#include "scenario/extends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "base/input_file.hpp"
#include "scenario/document.hpp"
#include "scenario/input_paths.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/overrides/sweep.hpp"
#include "scenario/scenes/problem_set.hpp"

namespace pathreel::scenario {
namespace {

/// Lays one file's keys over those of the files before it.
void lay_over(Value& document, const Value& layer) {
  for (const Member& member : layer.members) {
    if (member.value.is_null()) {
      document.erase(member.key);
      continue;
    }
    const bool is_sweep = member.key == "sweep" && member.value.is_map();
    merge_key(document, member.key, is_sweep ? flat_sweep(member.value) : member.value);
    Member& laid = *std::ranges::find(document.members, member.key, &Member::key);
    laid.where = member.where;
    laid.value.where = member.value.where;
  }
  // Two worlds in one file are a mistake, which must stay to be reported.
  for (const Member& member : layer.members) {
    if (!member.value.is_null() && document.find(member.key) == nullptr) {
      document.members.push_back(member);
    }
  }
  document.where = layer.where;
}

/// Merges a file and all that it extends, each after its own bases.
class BaseReader {
 public:
  BaseReader(std::filesystem::path folder, std::vector<std::filesystem::path>& bases,
             Errors& errors)
      : folder_(std::move(folder)), bases_(bases), errors_(errors) {}

  void add(const std::filesystem::path& file, Value layer) {
    chain_.push_back(file);
    for (const Value& name : items_of(under(layer, "extends"))) {
      add_base(file, name);
    }
    chain_.pop_back();
    layer.erase("extends");
    if (file.parent_path() != folder_) {
      for_each_input_path(layer, [&](Value& path) {
        if (std::filesystem::path(path.text).is_relative()) {
          path.text = seen_from(folder_, file.parent_path(), path.text).generic_string();
        }
      });
    }
    lay_over(document_, layer);
  }

  Value take() { return std::move(document_); }

 private:
  void add_base(const std::filesystem::path& child, const Value& name) {
    if (name.text.empty()) {
      throw InputError(name.where,
                       "extends takes a file's name, or a list of them; write it as "
                       "extends: style.yaml");
    }
    const std::filesystem::path file = (child.parent_path() / name.text).lexically_normal();
    bases_.push_back(file);
    require_file(file, name.where);
    refuse_loop(file, name.where);
    // A base that two files share counts once, or it would undo what the first of them changed.
    if (!seen_.insert(canonical(file)).second) {
      return;
    }
    if (seen_.size() > most_bases) {
      throw InputError(name.where,
                       fmt::format("a scenario extends at most {} files; join some", most_bases));
    }
    if (const Value base = read_document(file, errors_); !base.is_null()) {
      add(file, as_scenario(base));
    }
  }

  void refuse_loop(const std::filesystem::path& file, const Location& where) const {
    std::string loop;
    for (const std::filesystem::path& link : chain_) {
      if (!loop.empty() || equivalent(link, file)) {
        loop += link.string() + " extends ";
      }
    }
    if (!loop.empty()) {
      throw InputError(where,
                       fmt::format("this makes a loop: {}{}; remove one", loop, file.string()));
    }
  }

  std::filesystem::path folder_;
  std::vector<std::filesystem::path>& bases_;
  Errors& errors_;
  std::vector<std::filesystem::path> chain_;  ///< The files that wait for their bases.
  std::set<std::filesystem::path> seen_;
  Value document_ = Value::map();
};

}  // namespace

Value read_extended(const std::filesystem::path& file, std::vector<std::filesystem::path>& bases,
                    Errors& errors) {
  Value document = as_scenario(read_document(file, errors));
  if (!has(document, "extends")) {
    document.erase("extends");
    return document;
  }
  BaseReader reader(file.parent_path(), bases, errors);
  reader.add(file, std::move(document));
  return reader.take();
}

Ancestry ancestry_of(const std::filesystem::path& file) {
  Ancestry ancestry;
  try {
    Errors unheard;
    const Value document = read_extended(file, ancestry.bases, unheard);
    ancestry.has_world =
        has_world(document) || std::ranges::any_of(under(document, "scenes").items, has_world);
  } catch (const InputError&) {
    ancestry.has_world = false;
  }
  return ancestry;
}

}  // namespace pathreel::scenario
