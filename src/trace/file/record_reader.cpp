#include "trace/file/record_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/json_line.hpp"
#include "trace/file/line_reader.hpp"
#include "trace/file/run_reader.hpp"
#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

/// A run's stated count of events saves growing its list. The counts are trusted only as far as the
/// file could hold them: each check record takes 16 bytes however it is packed.
std::int64_t most_events_in(const std::filesystem::path& file) {
  return static_cast<std::int64_t>(std::filesystem::file_size(file) * block_lines / 16);
}

bool has_key(std::span<const std::string_view> keys, std::string_view key) {
  return std::ranges::find(keys, key) != keys.end();
}

/// Swaps the two numbers of each pair in a record, or in its lists. A world is left as it is.
void swap_coordinates(Value& value) {
  if (value.items.size() == 2 && value.items.front().is_scalar()) {
    std::swap(value.items.front(), value.items.back());
  }
  std::ranges::for_each(value.items, swap_coordinates);
  for (Member& member : value.members) {
    if (member.value.is_list()) {
      swap_coordinates(member.value);
    }
  }
}

class RecordReader {
 public:
  RecordReader(const std::filesystem::path& file, std::span<const WorldRecords* const> kinds,
               const World* assumed, const TraceLimits& limits, Allowances allowances)
      : lines_(file, limits),
        where_{std::make_shared<Source>(Source{file.string(), ""})},
        stem_(file.filename().string()),
        kinds_(kinds),
        assumed_(assumed),
        limits_(limits),
        allowances_(allowances),
        reservable_(std::min(most_events_in(file), limits.lines)) {
    stem_.resize(std::min(stem_.size(), stem_.find('.', 1)));
  }

  Trace read() {
    try {
      for (std::string_view line = lines_.next(); !line.empty(); line = lines_.next()) {
        read_line(line);
      }
      end_part();
      if (!has_records_of_run_ && first_passed_over_) {
        throw InputError(first_passed_over_->where, first_passed_over_->message);
      }
      if (trace_.problems.empty() && !sealed_) {
        throw Fault(
            R"(the trace holds no run; give a line such as {"expand": [1, 2]} for each step)");
      }
    } catch (const Fault& fault) {
      throw InputError(locate(fault), fault.what());
    }
    trace_.sealed = sealed_;
    return std::move(trace_);
  }

 private:
  [[nodiscard]] Location locate(const Fault& fault) const {
    const std::int64_t line =
        std::clamp<std::int64_t>(fault.line() > 0 ? fault.line() : lines_.number(), 1, INT32_MAX);
    std::string text(lines_.quote(line));
    if (!text.empty()) {
      text.insert(0, static_cast<std::size_t>(line - 1), '\n');
    }
    return {std::make_shared<Source>(Source{where_.source->name, std::move(text)}),
            static_cast<int>(line), fault.column()};
  }

  void read_line(std::string_view line) {
    if (digested_) {
      throw Fault("this comes after the digest; put the digest last");
    }
    StatedEvent stated;
    if (run_ && !allowances_.rows_first && scan_event(line, run_->nodes(), stated)) {
      run().add_event(stated);
    } else {
      where_.line = static_cast<int>(std::min<std::int64_t>(lines_.number(), INT32_MAX));
      if (!read_json_line(line)) {
        return;
      }
    }
    if (!begun_ && !sealed_) {
      lines_.expect_no_checks();
    }
    begun_ = true;
  }

  /// False if the line was passed over.
  bool read_json_line(std::string_view line) {
    Value value;
    try {
      value = parse_record(line, where_, lines_.cut_short(), limits_.line_values);
    } catch (const Fault& fault) {
      pass_over(fault);
      return false;
    }
    if (allowances_.rows_first) {
      swap_coordinates(value);
    }
    return read_record(value);
  }

  /// For a line that is no record.
  void pass_over(const Fault& fault) {
    if (!allowances_.other_lines || sealed_) {
      throw fault;
    }
    // A line that was meant as a record explains an empty trace better than a greeting does.
    const bool meant = lines_.quote(lines_.number()).find("expand") != std::string_view::npos;
    if (!first_passed_over_ || (meant && !meant_line_seen_)) {
      first_passed_over_ = {locate(fault), fault.what()};
    }
    meant_line_seen_ = meant_line_seen_ || meant;
    ++trace_.lines_passed_over;
  }

  /// JSON keeps no order among keys, so any of them may be the one that names the record.
  bool read_record(const Value& value) {
    const Field record(&value, "record");
    for (const Member& member : value.members) {
      if (read_common_record(member.key, record) || read_world_record(member.key, record)) {
        return true;
      }
    }
    const std::string key = value.members.empty() ? "" : value.members.front().key;
    const std::array<std::string, 5> usual{std::string(kinds_.front()->key), "run", "push",
                                           "expand", "path"};
    pass_over(
        Fault(fmt::format("{} is not a kind of record; {}", in_quotes(key), suggest(key, usual))));
    return false;
  }

  /// False unless the key names a record that every kind of world has.
  bool read_common_record(std::string_view key, const Field& record) {
    if (const auto event = std::ranges::find(event_names, key); event != event_names.end()) {
      run().add_event(static_cast<EventKind>(event - event_names.begin()), record);
    } else if (key == "pathreel") {
      read_header(record);
    } else if (key == "run") {
      begin_run(record[key]);
    } else if (key == "sample") {
      run().add_sample(record[key]);
    } else if (key == "late") {
      run().add_late_steps(record[key]);
    } else if (key == "distances") {
      run().add_distances(record[key]);
    } else if (key == "path") {
      run().add_path(record);
    } else if (key == "result") {
      run().add_result(record[key]);
    } else if (key == "digest") {
      read_digest(record[key]);
    } else if (key == "check" || key == "end") {
      throw damaged("this check record is damaged");
    } else {
      return false;
    }
    return true;
  }

  /// False unless the key names a record of some kind of world.
  bool read_world_record(std::string_view key, const Field& record) {
    if (world_ && has_key(world_kind_->part_keys, key)) {
      world_->add_part(key, record);
      return true;
    }
    for (const WorldRecords* kind : kinds_) {
      if (key == kind->key) {
        begin_part();
        world_ = kind->world_reader(record[key]);
        world_kind_ = kind;
        return true;
      }
      if (has_key(kind->part_keys, key)) {
        throw Fault(
            fmt::format("this belongs to a {0}; put it straight after a '{0}' record", kind->key));
      }
      if (has_key(kind->run_keys, key)) {
        NodeReader& nodes = run().nodes();
        const WorldRecords& current = trace_.problems.back().world->records();
        if (!has_key(current.run_keys, key)) {
          throw Fault(fmt::format("'{}' is a record of a {}; leave it out of a {}", key, kind->key,
                                  current.key));
        }
        nodes.add_record(key, record);
        return true;
      }
    }
    return false;
  }

  void read_header(const Field& record) {
    if (begun_) {
      throw Fault("a header can only be the first line; keep each trace in a file of its own");
    }
    const std::int64_t version = record["pathreel"].integer(1, max_count);
    if (version > format_version) {
      throw Fault(
          fmt::format("this trace has format version {}, and this pathreel reads up to {}; install "
                      "a newer pathreel",
                      version, format_version));
    }
    trace_.version = static_cast<int>(version);
    sealed_ = record["sealed"].flag();
    if (sealed_) {
      lines_.expect_checks();
    }
    trace_.scenario = record["scenario"].copy();
  }

  void read_digest(const Field& stated) {
    end_part();
    digested_ = true;
    if (const std::string found = digest(trace_); stated.text() != found) {
      throw Fault(fmt::format(
          "the worlds and events have the digest {}, not this one; run the scenario again", found));
    }
  }

  RunReader& run() {
    if (!run_) {
      begin_run({nullptr, "run"});
    }
    has_records_of_run_ = true;
    return *run_;
  }

  /// Finishes the world or the run that is being read.
  void end_part() {
    if (world_) {
      trace_.problems.push_back({world_->finish(), {}});
      world_.reset();
    }
    if (run_) {
      trace_.problems.back().runs.push_back(run_->finish(allowances_.unfinished));
      run_.reset();
    }
  }

  /// A part is a world or a run.
  void begin_part() {
    end_part();
    if (++parts_ > limits_.worlds_and_runs) {
      throw Fault(fmt::format("the trace is over the limit of {} worlds and runs; split it",
                              with_commas(limits_.worlds_and_runs)));
    }
  }

  void begin_run(const Field& field) {
    begin_part();
    if (trace_.problems.empty()) {
      if (assumed_ == nullptr) {
        throw Fault(
            fmt::format("the trace has no world; begin it with a line such as {}, or mark it with "
                        "verify --against",
                        kinds_.front()->example));
      }
      trace_.problems.push_back({assumed_->copy(), {}});
    }
    run_.emplace(*trace_.problems.back().world, read_head(field), sealed_);
  }

  Run read_head(const Field& field) {
    Run head;
    const Field id = field.is_object() ? field["id"] : field;
    head.id = id.text().empty() && !sealed_ ? stem_ : id.text();
    head.label = head.id;
    if (field.is_object()) {
      head.method = read_method(field);
      head.label = field["label"] ? field["label"].text() : head.label;
      head.id = id || head.method.algorithm.empty() ? head.id : head.method.algorithm;
      const std::int64_t stated = field["events"].count(limits_.lines);
      if (sealed_ && stated <= reservable_) {
        head.events.reserve(stated);
        reservable_ -= stated;
      }
    }
    for (const Run& earlier : trace_.problems.back().runs) {
      if (earlier.id == head.id && !sealed_) {
        throw Fault(
            fmt::format("there is already a run {}; give each its own name", in_quotes(head.id)));
      }
    }
    return head;
  }

  LineReader lines_;
  Location where_;
  std::string stem_;
  std::span<const WorldRecords* const> kinds_;
  const World* assumed_;
  TraceLimits limits_;
  Allowances allowances_;
  std::optional<Diagnostic> first_passed_over_;
  std::int64_t reservable_;
  Trace trace_;
  std::unique_ptr<WorldReader> world_;
  const WorldRecords* world_kind_ = nullptr;
  std::optional<RunReader> run_;
  std::int64_t parts_ = 0;
  bool begun_ = false;
  bool meant_line_seen_ = false;
  bool has_records_of_run_ = false;
  bool sealed_ = false;
  bool digested_ = false;
};

}  // namespace

Trace read_records(const std::filesystem::path& file, std::span<const WorldRecords* const> kinds,
                   const World* assumed, const TraceLimits& limits, Allowances allowances) {
  return RecordReader(file, kinds, assumed, limits, allowances).read();
}

}  // namespace pathreel::trace::file
