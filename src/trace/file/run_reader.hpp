#pragma once

#include <memory>
#include <optional>

#include "trace/file/event_line.hpp"
#include "trace/file/field.hpp"
#include "trace/world_records.hpp"

namespace pathreel::trace::file {

Method read_method(const Field& run);

/// Gathers one run from its records, and refuses whatever could not be replayed or drawn.
class RunReader {
 public:
  /// `head` has the id, label and method. A sealed run is taken as it stands; another is
  /// completed. The world must outlive the reader.
  RunReader(const World& world, Run head, bool sealed);
  RunReader(const RunReader&) = delete;
  RunReader& operator=(const RunReader&) = delete;

  [[nodiscard]] NodeReader& nodes() { return *nodes_; }

  void add_event(StatedEvent stated);
  void add_event(EventKind kind, const Field& record);
  void add_late_steps(const Field& steps);
  void add_distances(const Field& distances);
  void add_sample(const Field& sample);
  void add_path(const Field& record);
  void add_result(const Field& result);
  /// A run without a `path` record is a Fault, unless it `may_stop` early.
  Run finish(bool may_stop);

 private:
  enum class Stage : std::uint8_t { events, samples, path, result };

  void reach(Stage stage);
  Node read_node(const Field& field);
  void check_event(const Event& event) const;
  void derive_result();
  void read_findings(const Field& result);
  Node required_node(const Field& field);

  const World* world_;
  Run run_;
  std::unique_ptr<NodeReader> nodes_;
  bool sealed_;
  Stage stage_ = Stage::events;
  std::int64_t steps_ = 0;
  std::optional<double> path_cost_;
};

}  // namespace pathreel::trace::file
