#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/options.hpp"
#include "base/value.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {

/// When mappings are merged, a new value for `key` removes the older values of its `rivals`.
struct RivalKeys {
  std::string_view key;
  std::string_view rivals;
};

/// How sure a kind of world is that a file holds one of its worlds.
enum class FileMatch : std::uint8_t { no, possible, likely, certain };

/// How a scenario describes a kind of world, in a mapping under the kind's name. In every kind
/// `file` is a path, and `generator` may be a list. A list of keys is separated by spaces.
struct WorldSource {
  std::string_view help;  ///< For the scenario's key of the kind's name.
  std::span<const OptionSpec> (*keys)();
  std::vector<GeneratorInfo> (*generators)();
  /// Paths are relative to `folder`. Faults go to `errors`; the result is then not to be built.
  std::shared_ptr<const WorldSpec> (*read)(const Value& mapping,
                                           const std::filesystem::path& folder, Errors& errors);

  /// The keys that say where the world comes from. A mapping has exactly one of them.
  std::string_view origin_keys;
  /// Those of them that, given with `--set`, also replace a scene's own world.
  std::string_view replacing_keys;
  /// The keys that name nodes, which are dropped when the world gets another origin.
  std::string_view node_keys;
  std::span<const RivalKeys> rival_keys;
  /// The keys whose value is a block of rows, which may be longer than any other text.
  std::string_view block_keys;
  /// The keys whose value is a mapping from the user's own names, which keep their letter case.
  std::string_view name_keys;
  /// In YAML, the JSON Schema of each key whose type in `keys` is `any`.
  std::string_view schema_shapes;

  /// Whether a file that is given in place of a scenario can be the value of `file`.
  FileMatch (*match_file)(const FileHead& head);
  /// Whether a document is such a world as `export --to json` writes it, which is no scenario.
  bool (*is_export)(const Value& document);
  /// Whether a scenario points out its nodes by name, and not by column and row.
  bool names_nodes = false;
  /// The algorithms that suit this mapping, if they are not the kind's default. It may be null.
  std::string_view (*own_lineup)(const Value& mapping) = nullptr;
};

/// The kind that has this name, or null.
const WorldKind* kind_named(std::string_view name);

/// The kind of world that a file holds, by its name and first bytes. Null for any other file.
const WorldKind* kind_of_file(const std::filesystem::path& file);

// What follows helps the kinds to read their mappings.

/// Keys ignore letter case, so they are lowered before `Value::find` looks for one.
Value with_lower_keys(Value mapping);

/// Whether the mapping has exactly one of `origin_keys`. If not, `errors` says so.
bool has_one_origin(const Value& mapping, std::string_view owner, std::string_view origin_keys,
                    std::string_view example, Errors& errors);

/// A file that a scenario names.
struct NamedFile {
  std::filesystem::path path;
  Location where;
};

/// Runs `read`, and turns an InputError into an entry of `errors`.
template <class Read>
void gathering(Errors& errors, const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    errors.add(error);
  }
}

}  // namespace pathreel::worlds
