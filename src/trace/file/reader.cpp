#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/json_line.hpp"
#include "trace/file/line_reader.hpp"
#include "trace/file/run_fields.hpp"
#include "trace/file/run_reader.hpp"
#include "trace/file/world_reader.hpp"
#include "trace/names.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::trace {
namespace file {
namespace {

/// The runs' own counts of their events save growing the lists. They are trusted only as far as
/// the file could hold them: each check record takes 16 bytes however it is packed.
std::int64_t most_events_in(const std::filesystem::path& file) {
  return static_cast<std::int64_t>(std::min<std::uintmax_t>(
      std::filesystem::file_size(file) * block_lines / 16, max_trace_lines));
}

class TraceReader {
 public:
  TraceReader(const std::filesystem::path& file, const World* assumed)
      : lines_(file),
        where_{std::make_shared<Source>(Source{file.string(), ""})},
        stem_(file.filename().string()),
        assumed_(assumed),
        reservable_(most_events_in(file)) {
    stem_.resize(std::min(stem_.size(), stem_.find('.', 1)));
  }

  Trace read() {
    try {
      for (std::string_view line = lines_.next(); !line.empty(); line = lines_.next()) {
        read_line(line);
      }
      end_problem();
      if (trace_.problems.empty() && !sealed_) {
        throw Fault(
            R"(the trace holds no run; give a line such as {"expand": [1, 2]} for each step)");
      }
    } catch (const Fault& fault) {
      throw InputError(locate(fault), fault.what());
    }
    return std::move(trace_);
  }

 private:
  struct RecordKind {
    std::string_view name;
    void (*read)(TraceReader& reader, const Field& record);
  };
  static const std::array<RecordKind, 15> record_kinds;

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
    if (run_ && scan_event(line, run_->grid(), stated)) {
      run_->add_event(stated);
    } else {
      where_.line = static_cast<int>(std::min<std::int64_t>(lines_.number(), INT32_MAX));
      read_record(parse_record(line, where_, lines_.cut_short()));
    }
    if (!begun_) {
      begun_ = true;
      lines_.measure();
    }
  }

  /// JSON keeps no order among keys, so any of them may be the one that names the record.
  void read_record(const Value& value) {
    const Field record(&value, "record");
    for (const Member& member : value.members) {
      const auto* event = std::find(event_names.begin(), event_names.end(), member.key);
      if (event != event_names.end()) {
        run().add_event(static_cast<EventKind>(event - event_names.begin()), record);
        return;
      }
      for (const RecordKind& kind : record_kinds) {
        if (kind.name == member.key) {
          kind.read(*this, record);
          return;
        }
      }
    }
    const std::string key = value.members.empty() ? "" : value.members.front().key;
    const std::array<std::string, 5> usual{"grid", "run", "push", "expand", "path"};
    throw Fault(fmt::format("{} is not a kind of record; {}", in_quotes(key), suggest(key, usual)));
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
    sealed_ = record["sealed"].flag();
    if (sealed_) {
      lines_.expect_checks();
    }
    trace_.scenario = record["scenario"].copy();
  }

  void read_digest(const Field& stated) {
    end_problem();
    digested_ = true;
    if (const std::string found = digest(trace_); stated.text() != found) {
      throw Fault(fmt::format(
          "the worlds and events have the digest {}, not this one; run the scenario again", found));
    }
  }

  GridReader& grid() {
    if (!grid_) {
      throw Fault("this belongs to a grid; put it straight after a 'grid' record");
    }
    return *grid_;
  }

  RunReader& run() {
    if (!run_) {
      begin_run({nullptr, "run"});
    }
    return *run_;
  }

  void end_grid() {
    if (grid_) {
      trace_.problems.push_back({share(grid_->finish()), {}});
      grid_.reset();
    }
  }

  void end_problem() {
    end_grid();
    if (run_) {
      trace_.problems.back().runs.push_back(run_->finish());
      run_.reset();
    }
  }

  /// Before each world and each run.
  void begin_part() {
    end_problem();
    if (++parts_ > max_trace_parts) {
      throw Fault(fmt::format("the trace is over the limit of {} worlds and runs; split it",
                              with_commas(max_trace_parts)));
    }
  }

  void begin_run(const Field& field) {
    begin_part();
    if (trace_.problems.empty()) {
      if (assumed_ == nullptr) {
        throw Fault(
            R"(the trace has no world; begin it with a line such as {"grid": {"map": ["S.#", "..G"]}}, or mark it with verify --against)");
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
      const std::int64_t stated = field["events"].count(max_trace_lines);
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
  const World* assumed_;
  std::int64_t reservable_;
  Trace trace_;
  std::optional<GridReader> grid_;
  std::optional<RunReader> run_;
  std::int64_t parts_ = 0;
  bool begun_ = false;
  bool sealed_ = false;
  bool digested_ = false;
};

[[noreturn]] void refuse_check(TraceReader& /*reader*/, const Field& /*record*/) {
  throw Fault("this check record is damaged; copy the file again, or run its scenario again");
}

const std::array<TraceReader::RecordKind, 15> TraceReader::record_kinds{{
    {"pathreel", [](TraceReader& reader, const Field& record) { reader.read_header(record); }},
    {"grid",
     [](TraceReader& reader, const Field& record) {
       reader.begin_part();
       reader.grid_.emplace(record["grid"]);
     }},
    {"row", [](TraceReader& reader, const Field& record) { reader.grid().add_row(record["row"]); }},
    {"carve", [](TraceReader& reader,
                 const Field& record) { reader.grid().add_carving(record["carve"], false); }},
    {"fill", [](TraceReader& reader,
                const Field& record) { reader.grid().add_carving(record["fill"], true); }},
    {"puzzle",
     [](TraceReader& reader, const Field& record) {
       reader.begin_part();
       reader.trace_.problems.push_back({share(read_puzzle(record["puzzle"])), {}});
     }},
    {"run", [](TraceReader& reader, const Field& record) { reader.begin_run(record["run"]); }},
    {"board", [](TraceReader& reader, const Field& record) { reader.run().add_board(record); }},
    {"brief", [](TraceReader& reader, const Field& /*record*/) { reader.run().begin_brief(); }},
    {"sample",
     [](TraceReader& reader, const Field& record) { reader.run().add_sample(record["sample"]); }},
    {"path", [](TraceReader& reader, const Field& record) { reader.run().add_path(record); }},
    {"result",
     [](TraceReader& reader, const Field& record) { reader.run().add_result(record["result"]); }},
    {"digest",
     [](TraceReader& reader, const Field& record) { reader.read_digest(record["digest"]); }},
    {"check", refuse_check},
    {"end", refuse_check},
}};

}  // namespace
}  // namespace file

Trace read_trace(const std::filesystem::path& file, const World* assumed) {
  try {
    return file::TraceReader(file, assumed).read();
  } catch (const std::bad_alloc&) {
    throw WorkError(fmt::format(
        "{} does not fit in memory, at {} bytes an event; allow more memory, or record fewer steps",
        in_quotes(file.string()), sizeof(Event)));
  }
}

}  // namespace pathreel::trace
