#include "base/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/option_values.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

Value fallback_of(const OptionSpec& spec) {
  if (spec.fallback.empty()) {
    return {};
  }
  const Value typed = Value::plain(std::string(spec.fallback));
  Errors errors;
  std::optional<Value> value = read_value(typed, spec, errors);
  if (!value) {
    throw std::logic_error(fmt::format("the default of {} is not valid", spec.name));
  }
  return *value;
}

std::string unknown_key(const Member& member, std::span<const OptionSpec> specs,
                        std::string_view owner) {
  const std::string fault = fmt::format("unknown key {} in {}; ", in_quotes(member.key), owner);
  if (member.key.find(':') != std::string::npos && member.value.is_null()) {
    return fault + "put a space after the colon";
  }
  return fault + suggest(member.key, row_names(specs));
}

int item_as_int(const Value& list, std::size_t index) {
  return static_cast<int>(parse_integer(list.items.at(index).text).value());
}

}  // namespace

const OptionSpec* find_key(std::span<const OptionSpec> keys, std::string_view name) {
  const auto found = std::ranges::find(keys, name, &OptionSpec::name);
  return found == keys.end() ? nullptr : &*found;
}

Options::Options(const Value& mapping, std::span<const OptionSpec> specs, std::string_view owner,
                 Errors& errors)
    : where_(mapping.where) {
  slots_.reserve(specs.size());
  for (const OptionSpec& spec : specs) {
    slots_.push_back({spec, false, fallback_of(spec)});
  }
  if (!mapping.is_map() && !mapping.is_null()) {
    errors.add(where_, fmt::format("{} must be a mapping; write it as {{key: value}}", owner));
    return;
  }
  for (const Member& member : mapping.members) {
    const std::string key = lower(member.key);
    const auto found = std::find_if(slots_.begin(), slots_.end(),
                                    [&](const Slot& slot) { return slot.spec.name == key; });
    if (found == slots_.end()) {
      errors.add(member.where, unknown_key(member, specs, owner));
    } else if (found->given) {
      errors.add(member.where, fmt::format("{} is given twice in {}; keep one", key, owner));
    } else if (member.value.is_null() && found->spec.type != OptionType::any) {
      errors.add(member.where, fmt::format("{} has no value; give one, in quotes if it starts "
                                           "with #, or leave the key out",
                                           key));
    } else if (std::optional<Value> value = read_value(member.value, found->spec, errors)) {
      found->given = true;
      found->value = std::move(*value);
      if (member.value.is_null()) {
        found->value.where = member.where;
      }
    }
  }
}

const Options::Slot* Options::slot(std::string_view name) const {
  const auto found = std::find_if(slots_.begin(), slots_.end(),
                                  [&](const Slot& slot) { return slot.spec.name == name; });
  return found == slots_.end() ? nullptr : &*found;
}

bool Options::takes(std::string_view name) const { return slot(name) != nullptr; }

bool Options::given(std::string_view name) const { return takes(name) && slot(name)->given; }

const Location& Options::where(std::string_view name) const {
  return given(name) ? slot(name)->value.where : where_;
}

const Value& Options::value(std::string_view name) const {
  const Slot* found = slot(name);
  if (found == nullptr) {
    throw std::logic_error(fmt::format("{} is not in its table of keys", name));
  }
  return found->value;
}

bool Options::flag(std::string_view name) const { return text(name) == "true"; }

std::int64_t Options::integer(std::string_view name) const {
  return parse_integer(text(name)).value();
}

double Options::number(std::string_view name) const {
  std::string_view digits = text(name);
  digits.remove_suffix(digits.ends_with('s') ? 1 : 0);
  return parse_number(digits).value();
}

const std::string& Options::text(std::string_view name) const { return value(name).text; }

std::size_t Options::choice_index(std::string_view name) const {
  const std::string& chosen = text(name);
  const std::vector<std::string_view> choices = split_words(slot(name)->spec.choices);
  return static_cast<std::size_t>(std::ranges::find(choices, chosen) - choices.begin());
}

Size Options::size(std::string_view name) const {
  return {item_as_int(value(name), 0), item_as_int(value(name), 1)};
}

Point Options::point(std::string_view name) const {
  return {item_as_int(value(name), 0), item_as_int(value(name), 1)};
}

Value Options::resolved() const {
  Value mapping = Value::map();
  mapping.where = where_;
  for (const Slot& slot : slots_) {
    if (!slot.value.is_null()) {
      mapping.set(slot.spec.name, slot.value);
    }
  }
  return mapping;
}

}  // namespace pathreel
