#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/options.hpp"
#include "base/value.hpp"
#include "trace/world.hpp"

namespace pathreel::worlds {

/// The worlds of a file that lists many problems, one to a row.
struct WorldList {
  std::string row_key;  ///< The scenario's key that picks one of them: "grid.row".
  std::uint64_t rows = 0;
  /// Rows count from 1. It is safe to call from several threads.
  std::function<trace::SharedWorld(std::uint64_t row, Notices&)> build;
};

/// A scenario's checked description of a world, which gives one for any seed. Safe to share
/// between threads. It opens no file until a world is built.
class WorldSpec {
 public:
  WorldSpec() = default;
  virtual ~WorldSpec() = default;
  WorldSpec(const WorldSpec&) = delete;
  WorldSpec& operator=(const WorldSpec&) = delete;

  /// A fault that shows only now, such as a goal on a wall, is an InputError with its place.
  /// Without `keep_carving` a generator records none.
  [[nodiscard]] virtual trace::SharedWorld build(std::uint64_t seed, bool keep_carving,
                                                 Notices& notices) const = 0;
  /// The mapping with every default filled in; read again, it gives the same world. With
  /// `standalone`, what came from a file is written out in place of the file's name.
  [[nodiscard]] virtual Value resolved(const trace::World& built, bool standalone) const = 0;
  /// Every file that building reads.
  [[nodiscard]] virtual std::vector<std::filesystem::path> files() const = 0;
  /// Whether it names a file that lists many problems, and picks none of them.
  [[nodiscard]] virtual bool names_problem_list() const { return false; }
  /// Every world of that file. Empty without one, or if the scenario gives ends of its own.
  [[nodiscard]] virtual std::optional<WorldList> listed_worlds(std::uint64_t /*seed*/) const {
    return std::nullopt;
  }
};

/// One value of a world's `generator` key.
struct GeneratorInfo {
  std::string_view name;
  std::string_view summary;
  std::span<const OptionSpec> options;  ///< The further keys that it takes.
};

/// The generators of every kind.
std::vector<GeneratorInfo> generators();

}  // namespace pathreel::worlds
