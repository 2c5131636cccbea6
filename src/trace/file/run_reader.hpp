#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "trace/file/event_line.hpp"
#include "trace/file/field.hpp"
#include "trace/file/implied.hpp"
#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {

/// Gathers one run from its records, and refuses whatever could not be replayed or drawn.
class RunReader {
 public:
  /// `head` has the id, label and method. A sealed run is taken as it stands; another is
  /// completed. The world must outlive the reader.
  RunReader(const World& world, Run head, bool sealed);
  RunReader(const RunReader&) = delete;
  RunReader& operator=(const RunReader&) = delete;

  /// Null in a puzzle.
  [[nodiscard]] const worlds::Grid* grid() const { return grid_; }
  /// Whether its path or its result has come.
  [[nodiscard]] bool ended() const { return stage_ >= Stage::path; }

  void add_event(StatedEvent stated);
  void add_event(EventKind kind, const Field& record);
  void add_board(const Field& record);
  void begin_brief();
  void add_sample(const Field& sample);
  void add_path(const Field& record);
  void add_result(const Field& result);
  Run finish();

 private:
  enum class Stage : std::uint8_t { events, samples, path, result };

  void reach(Stage stage);
  Node read_node(const Field& field);
  void check_event(const Event& event) const;
  void check_puzzle_event(const Event& event) const;
  void slide(const Field& tile);
  void derive_result();

  const World* world_;
  const worlds::Grid* grid_;
  const worlds::Puzzle* puzzle_;
  Run run_;
  bool sealed_;
  Stage stage_ = Stage::events;
  std::int64_t steps_ = 0;
  std::optional<Implied> implied_;
  std::unordered_map<std::string, Node> node_of_board_;  ///< By its tiles, a byte each.
  Board slid_;
  std::optional<double> path_cost_;
};

}  // namespace pathreel::trace::file
