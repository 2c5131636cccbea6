#include "scenario/schema.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include "scenario/keys.hpp"
#include "scenario/merge.hpp"
#include "scenario/scenario.hpp"
#include "style/theme.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// The shapes of the keys that their owners read for themselves, by "mapping.key" or by key.
/// Any other such key takes any value.
constexpr std::string_view free_shapes = R"(
seed: {type: [integer, string], minimum: 0, pattern: '^ *\d+ *$'}
extends: {type: [string, array], items: {type: string}}
seeds: {type: string, pattern: '^\d+ *\.\. *\d+$'}
steps: {type: [string, array]}
search: {$ref: '#/definitions/search'}
look: {$ref: '#/definitions/look'}
video: {$ref: '#/definitions/video'}
class: {$ref: '#/definitions/class'}
voice: {anyOf: [{type: [boolean, string]}, {$ref: '#/definitions/voice'}]}
spoken: {anyOf: [{$ref: '#/definitions/spoken'}, {type: array, items: {$ref: '#/definitions/spoken'}}]}
colors: {$ref: '#/definitions/colors'}
contours: {type: [boolean, string, number, array], items: {type: [number, string]}}
hide:
  type: [array, string]
  items: &part {enum: [title, subtitle, step, legend, counters, verdicts, chart, comparison,
                       pseudocode, frontier, caption, rulers]}
  if: {type: string}
  then: *part
measures: {type: [array, string], items: {type: string}}
size: {type: [integer, string, array], minItems: 2, maxItems: 2}
gradient: {type: array, minItems: 2, items: {$ref: '#/definitions/color'}}
algorithms:
  type: [array, string, object]
  items: &entry {anyOf: [{$ref: '#/definitions/algorithm'}, {$ref: '#/definitions/entry'}]}
  if: {type: object}
  then: *entry
use: {$ref: '#/definitions/algorithm'}
scenes:
  {type: [array, object], items: &scene {$ref: '#/definitions/scene'}, if: {type: object}, then: *scene}
cues: {type: [array, object], items: &cue {$ref: '#/definitions/cue'}, if: {type: object}, then: *cue}
outputs:
  type: [array, string, object]
  items: &output {anyOf: [{type: string}, {$ref: '#/definitions/output'}]}
  if: {type: object}
  then: *output
sweep: {type: object}
cue.at: {type: [integer, string], minimum: 0, pattern: '^(\d+|[eE][nN][dD])$'}
output.at: {type: [integer, string, array]}
scene: {type: [integer, string]}
quiz: {anyOf: [{type: string, pattern: '^[nN][eE][xX][tT]$'}, {$ref: '#/definitions/quiz'}]}
choices: {type: array, minItems: 2}
highlight: {type: [array, string]}
)";

Value shape(std::string_view yaml) {
  return parse_yaml(std::make_shared<const Source>(Source{"schema", std::string(yaml)}));
}

Value strings(std::span<const std::string_view> texts) {
  Value list = Value::list();
  for (const std::string_view text : texts) {
    list.items.push_back(Value::string(std::string(text)));
  }
  return list;
}

/// A pattern for any of the words, in any letter case. JSON Schema has no flag for that.
Value any_spelling(std::span<const std::string_view> words, bool dash_or_underscore) {
  std::string pattern;
  for (const std::string_view word : words) {
    pattern += pattern.empty() ? "" : "|";
    for (const char letter : word) {
      if (letter >= 'a' && letter <= 'z') {
        pattern += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
      } else if (dash_or_underscore && (letter == '-' || letter == '_')) {
        pattern += "[-_]";
      } else {
        pattern += letter;
      }
    }
  }
  return Value::string("^(" + pattern + ")$");
}

Value flag_shape() {
  Value result = shape("type: [boolean, string]");
  result.set("pattern", any_spelling(split_words("true false yes no on off"), false));
  return result;
}

/// A number may stand in quotes, and a whole one may be written as 1,000 or 1e6.
Value number_shape(const OptionSpec& key) {
  Value result =
      shape(key.type == OptionType::integer ? "type: [integer, string]" : "type: [number, string]");
  result.set("pattern", Value::string("^ *[-+]?[0-9.][-+0-9.,_eE]* *$"));
  result.set("minimum", Value::number(key.least));
  if (key.most < OptionSpec{}.most) {
    result.set("maximum", Value::number(key.most));
  }
  return result;
}

Value choice_shape(const OptionSpec& key) {
  // Editors offer the listed spelling, and accept the others.
  Value listed = Value::map();
  listed.set("enum", strings(split_words(key.choices)));
  Value respelt = shape("type: string");
  respelt.set("pattern", any_spelling(split_words(key.choices), true));
  Value one = Value::map();
  one.set("anyOf", Value::list({listed, respelt}));
  if (key.name == "heuristic") {
    one.find("anyOf")->items.push_back(
        shape("{type: object, additionalProperties: {type: number, minimum: 0}}"));
  }
  if (key.name != "generator") {
    return one;
  }
  Value several = shape("type: array");
  several.set("items", one);
  Value either = Value::map();
  either.set("anyOf", Value::list({one, several}));
  return either;
}

/// `free_shapes`, and those of every kind of world.
Value all_free_shapes() {
  Value all = shape(free_shapes);
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    all.set(kind.name, shape(fmt::format("$ref: '#/definitions/{}'", kind.name)));
    const Value own = shape(kind.source.schema_shapes);
    for (const Member& key : own.members) {
      all.set(fmt::format("{}.{}", kind.name, key.key), key.value);
    }
  }
  return all;
}

Value shape_of(const OptionSpec& key, const std::string& owner) {
  static const Value free = all_free_shapes();
  switch (key.type) {
    case OptionType::flag:
      return flag_shape();
    case OptionType::integer:
    case OptionType::number:
      return number_shape(key);
    case OptionType::choice:
      return choice_shape(key);
    case OptionType::text:
      return shape("type: [string, number, boolean]");
    case OptionType::size:
      return shape("{type: [integer, string, array], minItems: 2, maxItems: 2}");
    case OptionType::point:
      return shape(
          "{type: [array, string], items: {type: [integer, string]}, minItems: 2, maxItems: 2}");
    case OptionType::seconds:
    case OptionType::bytes:
      return shape("type: [string, number]");
    case OptionType::any:
      break;
  }
  const std::string name(key.name);
  return merged(Value::map(),
                under(free, has(free, owner + '.' + name) ? owner + '.' + name : name));
}

/// Where mappings merge, a null takes an inherited key away. For a list or a mapping it is none.
Value or_null(Value key) {
  if (Value* type = key.find("type")) {
    *type = type->is_list() ? *type : Value::list({*type});
    type->items.push_back(Value::string("null"));
    return key;
  }
  // Unlike anyOf, this lets an editor point at the faulty key inside.
  Value unless_null = shape("if: {type: 'null'}");
  unless_null.set("else", std::move(key));
  return unless_null;
}

Value mapping_shape(const std::string& name, std::span<const OptionSpec> keys, bool merges) {
  Value result = shape("{type: object, additionalProperties: false, properties: {}}");
  Value& properties = *result.find("properties");
  std::vector<std::string_view> names;
  for (const OptionSpec& key : keys) {
    if (properties.find(key.name) == nullptr) {
      names.push_back(key.name);
      const bool nullable = merges || key.type == OptionType::any;
      properties.set(key.name, nullable ? or_null(shape_of(key, name)) : shape_of(key, name))
          .set("description", Value::string(std::string(key.help)));
    }
  }
  // A key in another letter case is known too, though its value goes unchecked.
  result.set("patternProperties", Value::map()).set(any_spelling(names, false).text, Value::map());
  return result;
}

std::vector<OptionSpec> every_world_key(const worlds::WorldSource& source) {
  std::vector<OptionSpec> keys(source.keys().begin(), source.keys().end());
  for (const worlds::GeneratorInfo& generator : source.generators()) {
    keys.insert(keys.end(), generator.options.begin(), generator.options.end());
  }
  return keys;
}

std::vector<OptionSpec> every_entry_key() {
  std::vector<OptionSpec> keys{
      {"use", OptionType::any, "", "the algorithm"},
      {"trace", OptionType::text, "", "a recorded run to race, in place of use"},
      {"id", OptionType::text, "", "its name in cues and options"},
      {"label", OptionType::text, "", "its name on screen"}};
  keys.insert(keys.end(), search::search_keys().begin(), search::search_keys().end());
  return keys;
}

/// Editors offer the names; other spellings, and in a scene ids, are right too.
Value algorithm_shape() {
  std::vector<std::string_view> names;
  for (const search::AlgorithmInfo& algorithm : search::algorithms()) {
    names.push_back(algorithm.name);
  }
  Value result = shape("type: string");
  result.set("examples", strings(names));
  return result;
}

Value colors_shape() {
  Value result = shape("{type: object, additionalProperties: false, properties: {}}");
  for (const std::string& role : style::color_roles()) {
    result.find("properties")->set(role, or_null(shape("$ref: '#/definitions/color'")));
  }
  return result;
}

Value definitions() {
  Value all = Value::map();
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    all.set(kind.name, mapping_shape(std::string(kind.name), every_world_key(kind.source), true));
  }
  all.set("algorithm", algorithm_shape());
  all.set("entry", mapping_shape("entry", every_entry_key(), false))
      .set("oneOf", shape("[{required: [use]}, {required: [trace]}]"));
  all.set("search", mapping_shape("search", search::search_keys(), true));
  all.set("look", mapping_shape("look", look_keys(), true));
  all.set("color", shape("{type: [string, integer], pattern: '^#?([0-9a-fA-F]{3}){1,2}$'}"));
  all.set("colors", colors_shape());
  all.set("class", mapping_shape("class", class_keys(), true));
  all.set("video", mapping_shape("video", video_keys(), true));
  all.set("scene", mapping_shape("scene", scene_keys(), false));
  all.set("cue", mapping_shape("cue", cue_keys(), false));
  all.set("voice", mapping_shape("voice", voice_keys(), true));
  all.set("spoken", mapping_shape("spoken", spoken_keys(), false));
  all.set("quiz", mapping_shape("quiz", quiz_keys(), false));
  all.set("output", mapping_shape("output", output_keys(), false)).set("required", shape("[file]"));
  return all;
}

/// A line for each key of a scenario, so that a change to one shows as one line.
std::string indented_json(const Value& value, const std::string& indent, bool one_line) {
  if (one_line || value.members.empty()) {
    return to_json(value);
  }
  std::string json = "{";
  const char* separator = "\n";
  for (const Member& member : value.members) {
    json.append(std::exchange(separator, ",\n")).append(indent).append("  ");
    json += json_string(member.key) + ": ";
    json += indented_json(member.value, indent + "  ",
                          has(member.value, "description") || has(member.value, "anyOf") ||
                              has(member.value, "$ref"));
  }
  return json + '\n' + indent + '}';
}

}  // namespace

std::string schema_json() {
  Value schema = merged(
      shape("{$schema: 'http://json-schema.org/draft-07/schema#', title: pathreel scenario}"),
      mapping_shape("scenario", top_keys(), false));
  schema.set("definitions", definitions());
  return indented_json(schema, "", false) + '\n';
}

}  // namespace pathreel::scenario
