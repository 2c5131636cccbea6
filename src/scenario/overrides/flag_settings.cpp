#include "scenario/overrides/flag_settings.hpp"

#include "base/text.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/video_keys.hpp"
#include "scenario/overrides/set_key.hpp"
#include "scenario/overrides/sweep.hpp"

namespace pathreel::scenario {
namespace {

/// A place in a flag's value, as a place in the whole flag.
Location shifted(const Location& inner, const Location& start) {
  return {start.source, std::max(inner.line, 1),
          std::max(inner.column, 1) + (inner.line <= 1 ? start.column - 1 : 0)};
}

void shift_tree(Value& value, const Location& start) {
  value.where = shifted(value.where, start);
  for (Value& item : value.items) {
    shift_tree(item, start);
  }
  for (Member& member : value.members) {
    member.where = shifted(member.where, start);
    shift_tree(member.value, start);
  }
}

/// Bare text is taken as typed, so that `#ff0000` and `A*: the best` need no second quotes.
Value parse_setting_value(std::string_view typed, const Location& start) {
  const std::string text(typed);
  Value value = trim(text) == "null" ? Value() : Value::plain(text);
  if (trim(text).find_first_of("[{\"'|") == 0) {
    try {
      value = parse_yaml(std::make_shared<const Source>(Source{"", text}));
    } catch (const InputError& error) {
      const Diagnostic& first = error.diagnostics().front();
      throw InputError(shifted(first.where, start), first.message);
    }
  }
  shift_tree(value, start);
  return value;
}

Member parse_setting(const std::string& text) {
  const Location where = flag_value("--set", text).where;
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos) {
    throw InputError(where, "this gives no value; write KEY=VALUE, as in grid.size=40");
  }
  const std::string_view key = std::string_view(text).substr(0, equals);
  const Location start{where.source, 1, static_cast<int>(count_characters(key)) + 2};
  return {std::string(trim(key)), where, parse_setting_value(text.substr(equals + 1), start)};
}

void set_swept_key(Value& document, Member setting) {
  setting.key.erase(0, std::string_view("sweep.").size());
  Value sweep = Value::map();
  sweep.where = setting.where;
  sweep.members.push_back(std::move(setting));
  document.set("sweep", merged(flat_sweep(under(document, "sweep")), sweep));
}

void narrow_sweep(Value& document, const Member& setting) {
  if (!under(document, "sweep").is_map()) {
    return;
  }
  Value& sweep = document.set("sweep", flat_sweep(under(document, "sweep")));
  for (Member& axis : sweep.members) {
    if (lower(axis.key) == lower(setting.key)) {
      axis.value = Value::list({setting.value});
    }
  }
}

}  // namespace

Value flag_value(std::string_view flag, const std::string& text) {
  Value value = Value::plain(text);
  value.where = {std::make_shared<const Source>(Source{std::string(flag), text}), 1, 1};
  if (invalid_utf8(text) && flag != "-o") {
    throw InputError({value.where.source}, "this is not UTF-8; check the terminal's encoding");
  }
  return value;
}

Value picked_names(const Overrides& overrides) {
  if (!overrides.algorithms) {
    return {};
  }
  Value level = Value::map();
  level.set("algorithms", flag_value("--algorithms", *overrides.algorithms));
  return under(normalised(std::move(level)), "algorithms");
}

std::vector<Member> read_settings(const Overrides& overrides, Errors& errors) {
  std::vector<Member> settings;
  for (const std::string& text : overrides.sets) {
    try {
      settings.push_back(parse_setting(text));
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  if (overrides.seed) {
    const Value seed = flag_value("--seed", *overrides.seed);
    settings.push_back({"seed", seed.where, seed});
  }
  return settings;
}

void apply_settings(Value& document, const std::vector<Member>& settings, Errors& errors) {
  if (!settings.empty()) {
    forget_filled_defaults(document);
  }
  for (const Member& setting : settings) {
    if (lower(setting.key).starts_with("sweep.")) {
      set_swept_key(document, setting);
    } else {
      set_key(document, setting, SettingScope::everywhere, errors);
      narrow_sweep(document, setting);
    }
  }
}

}  // namespace pathreel::scenario
