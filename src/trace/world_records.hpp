#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "trace/trace.hpp"

// What a kind of world supplies so that a trace file can hold it.
namespace pathreel::trace {

namespace file {
class Digester;
class EventWriter;
class Field;
class LineWriter;
struct StatedEvent;
}  // namespace file

/// Builds a world from its first record and the parts that follow it. A mistake is a Fault.
class WorldReader {
 public:
  virtual ~WorldReader() = default;
  /// Takes a record whose key is one of `WorldRecords::part_keys`.
  virtual void add_part(std::string_view /*key*/, const file::Field& /*record*/) {}
  virtual SharedWorld finish() = 0;
};

/// Reads the nodes of one run. A mistake is a Fault.
class NodeReader {
 public:
  virtual ~NodeReader() = default;
  /// The fast path: reads a node in just the spelling of `NodeWriter::put`, and returns its end.
  /// If it returns null, the line is parsed as JSON and the node comes to `read`.
  virtual const char* scan(const char* at, const char* end, Node& node) const = 0;
  /// Reads a node in any spelling. The field is not null.
  virtual Node read(const file::Field& field) = 0;
  /// Fills in what the run's next event leaves out, and refuses one that this world cannot have.
  virtual void accept(file::StatedEvent& /*stated*/) {}
  /// Takes a record whose key is one of `WorldRecords::run_keys`.
  virtual void add_record(std::string_view /*key*/, const file::Field& /*record*/) {}
  /// Reads the next item of the run's path.
  virtual Node read_path_item(const file::Field& item) { return read(item); }
  /// Whether a path without items reaches the goal.
  [[nodiscard]] virtual bool empty_path_solves() const { return false; }
};

/// Writes the nodes of one world's runs.
class NodeWriter {
 public:
  virtual ~NodeWriter() = default;
  /// The most bytes that `put` writes.
  [[nodiscard]] virtual std::size_t room() const = 0;
  /// Writes the JSON of a node, or of an item of a path, and returns its end.
  virtual char* put(char* out, Node node) const = 0;
  /// Writes the run's events, with any records of its own among them.
  virtual void write_events(const Run& run, file::EventWriter& events,
                            file::LineWriter& lines) const = 0;

  [[nodiscard]] std::string json(Node node) const {
    std::string text(room(), '\0');
    text.resize(static_cast<std::size_t>(put(text.data(), node) - text.data()));
    return text;
  }
};

/// How a trace file holds one kind of world. A world or a run must outlive what is made from it.
struct WorldRecords {
  std::string_view key;                         ///< Of the record that begins such a world.
  std::string_view example;                     ///< A short such record, for messages.
  std::span<const std::string_view> part_keys;  ///< Of the records that continue the world.
  std::span<const std::string_view> run_keys;   ///< Of its own records within a run.

  std::unique_ptr<WorldReader> (*world_reader)(const file::Field& field);
  std::unique_ptr<NodeReader> (*node_reader)(const World& world, Run& run);
  void (*write_world)(const World& world, file::LineWriter& lines);
  std::unique_ptr<NodeWriter> (*node_writer)(const World& world);
  /// Adds the numbers that docs/traces.md defines. They and their order can never change.
  void (*digest)(const World& world, file::Digester& digester);
};

}  // namespace pathreel::trace
