#include "scenario/yaml/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/limits.hpp"

namespace pathreel::scenario {
namespace {

void check_key_count(const std::vector<Member>& members, const Location& where) {
  if (members.size() > most_keys_in_mapping) {
    throw InputError(where, fmt::format("this mapping has more than {} keys; use fewer",
                                        with_commas(most_keys_in_mapping)));
  }
}

}  // namespace

void YamlTreeBuilder::open(Value container, std::size_t anchor) {
  charge(container, open_.size(), container.where);
  open_.push_back({std::move(container), anchor});
}

void YamlTreeBuilder::close() {
  Open done = std::move(open_.back());
  open_.pop_back();
  for (Member& member : done.merged) {
    if (done.value.find(member.key) == nullptr) {
      done.value.members.push_back(std::move(member));
      check_key_count(done.value.members, done.value.where);
    }
  }
  attach(std::move(done.value), done.anchor);
}

void YamlTreeBuilder::add(Value leaf, std::size_t anchor) {
  charge(leaf, open_.size(), leaf.where);
  attach(std::move(leaf), anchor);
}

void YamlTreeBuilder::add_alias(const Location& where, std::size_t anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) {
    throw InputError(where, "this alias stands inside the value that it names; move it out");
  }
  charge(found->second, open_.size(), where);
  attach(found->second, 0);
}

const Value* YamlTreeBuilder::key() const {
  return !open_.empty() && open_.back().key ? &*open_.back().key : nullptr;
}

std::string_view YamlTreeBuilder::former_key() const {
  const std::vector<Member>& members = open_.back().value.members;
  return members.empty() ? std::string_view() : members.back().key;
}

bool YamlTreeBuilder::wants_key() const {
  return !open_.empty() && open_.back().value.is_map() && !open_.back().key;
}

void YamlTreeBuilder::charge(const Value& value, std::size_t depth, const Location& where) {
  if (depth > most_nesting) {
    throw InputError(
        where, fmt::format("this is nested more than {} deep; check the brackets", most_nesting));
  }
  bytes_ += value.text.size();
  if (++values_ > most_values || bytes_ > 2 * most_file_bytes) {
    throw InputError(where, fmt::format("with its aliases written out, the file has more than {} "
                                        "values or {}; split it",
                                        with_commas(most_values), byte_size(2 * most_file_bytes)));
  }
  for (const Value& item : value.items) {
    charge(item, depth + 1, where);
  }
  for (const Member& member : value.members) {
    bytes_ += member.key.size();
    charge(member.value, depth + 1, where);
  }
}

void YamlTreeBuilder::attach(Value value, std::size_t anchor) {
  if (anchor != 0) {
    // The anchor keeps a copy, and anchors can nest.
    charge(value, 0, value.where);
    anchors_[anchor] = value;
  }
  if (open_.empty()) {
    root_ = std::move(value);
  } else if (open_.back().value.is_list()) {
    open_.back().value.items.push_back(std::move(value));
  } else if (open_.back().key) {
    add_member(open_.back(), std::move(value));
  } else if (value.is_scalar()) {
    open_.back().key = std::move(value);
  } else {
    throw InputError(value.where, "a key must be a word; put text with brackets in quotes");
  }
}

void YamlTreeBuilder::add_member(Open& map, Value value) {
  const Value key = std::move(*map.key);
  map.key.reset();
  if (key.text == "<<" && !key.is_string) {
    for (const Value& source : value.is_list() ? value.items : std::vector{value}) {
      if (!source.is_map()) {
        errors_.add(key.where, "<< merges only mappings; give it an alias of one");
      }
      map.merged.insert(map.merged.end(), source.members.begin(), source.members.end());
    }
    return;
  }
  std::vector<Member>& members = map.value.members;
  const auto first = std::find_if(members.begin(), members.end(),
                                  [&](const Member& member) { return member.key == key.text; });
  if (first != members.end()) {
    errors_.add(key.where, fmt::format("the key {} is repeated from line {}; keep one",
                                       in_quotes(key.text), first->where.line));
    return;
  }
  members.push_back({key.text, key.where, std::move(value)});
  check_key_count(members, key.where);
}

}  // namespace pathreel::scenario
