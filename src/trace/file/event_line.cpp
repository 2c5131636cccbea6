#include "trace/file/event_line.hpp"

#include <cstring>

#include "trace/file/decimal.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

/// The longest line of an event, apart from its two nodes, is shorter than this.
constexpr std::size_t event_room = 160;

inline char* put_text(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

char* put_node(char* out, Node node, const NodeWriter& nodes) {
  return node == no_node ? put_text(out, "null") : nodes.put(out, node);
}

char* put_cost(char* out, Cost cost) {
  if (cost == unknown_cost) {
    return put_text(out, "null");
  }
  return cost == infinite_cost ? put_text(out, R"("inf")") : put_decimal(out, cost);
}

/// Each method takes what it names from the front of the line, or returns false.
class EventScanner {
 public:
  explicit EventScanner(std::string_view line) : at_(line.data()), end_(at_ + line.size()) {}

  [[nodiscard]] bool done() const { return at_ == end_; }

  bool text(std::string_view wanted) {
    if (static_cast<std::size_t>(end_ - at_) < wanted.size() ||
        std::memcmp(at_, wanted.data(), wanted.size()) != 0) {
      return false;
    }
    at_ += wanted.size();
    return true;
  }

  bool kind(EventKind& kind) {
    for (std::size_t index = 0; index < event_names.size() && !done(); ++index) {
      if (*at_ == event_names[index].front() && text(event_names[index])) {
        kind = static_cast<EventKind>(index);
        return true;
      }
    }
    return false;
  }

  bool number(std::uint32_t& number) { return move_to(scan_whole(at_, end_, number)); }

  bool node(const NodeReader& nodes, Node& node) {
    return text("null") || move_to(nodes.scan(at_, end_, node));
  }

  bool cost(Cost& cost) {
    if (move_to(scan_decimal(at_, end_, cost))) {
      return true;
    }
    const bool infinite = text(R"("inf")");
    cost = infinite ? infinite_cost : unknown_cost;
    return infinite || text("null");
  }

 private:
  bool move_to(const char* rest) {
    at_ = rest != nullptr ? rest : at_;
    return rest != nullptr;
  }

  const char* at_;
  const char* end_;
};

bool scan_event_fields(EventScanner& scanner, const NodeReader& nodes, StatedEvent& stated) {
  Event& event = stated.event;
  stated.has_parent = scanner.text(R"(,"from":)");
  if (stated.has_parent && !scanner.node(nodes, event.parent)) {
    return false;
  }
  stated.has_g = scanner.text(R"(,"g":)");
  if (stated.has_g && !scanner.cost(event.g)) {
    return false;
  }
  stated.has_h = scanner.text(R"(,"h":)");
  if (stated.has_h && !scanner.cost(event.h)) {
    return false;
  }
  event.side = scanner.text(R"(,"side":"backward")") ? Side::backward : Side::forward;
  stated.has_line = scanner.text(R"(,"line":)");
  std::uint32_t line = 0;
  if (stated.has_line && (!scanner.number(line) || line > 255)) {
    return false;
  }
  event.line = static_cast<std::uint8_t>(line);
  return scanner.text("}");
}

}  // namespace

EventWriter::EventWriter(const NodeWriter& nodes, LineWriter& lines)
    : nodes_(&nodes), lines_(&lines), text_(event_room + 2 * nodes.room(), '\0') {}

void EventWriter::write(const StatedEvent& stated) {
  const Event& event = stated.event;
  char* out = put_text(put_text(text_.data(), R"({")"), name_in(event_names, event.kind));
  out = put_node(put_text(out, R"(":)"), event.node, *nodes_);
  if (stated.has_parent) {
    out = put_node(put_text(out, R"(,"from":)"), event.parent, *nodes_);
  }
  if (stated.has_g) {
    out = put_cost(put_text(out, R"(,"g":)"), event.g);
  }
  if (stated.has_h) {
    out = put_cost(put_text(out, R"(,"h":)"), event.h);
  }
  if (event.side == Side::backward) {
    out = put_text(out, R"(,"side":"backward")");
  }
  if (stated.has_line) {
    out = put_whole(put_text(out, R"(,"line":)"), event.line);
  }
  lines_->write({text_.data(), static_cast<std::size_t>(put_text(out, "}") - text_.data())});
}

bool scan_event(std::string_view line, const NodeReader& nodes, StatedEvent& stated) {
  stated = {};
  EventScanner scanner(line);
  return scanner.text(R"({")") && scanner.kind(stated.event.kind) && scanner.text(R"(":)") &&
         scanner.node(nodes, stated.event.node) &&
         (scanner.text("}") || scan_event_fields(scanner, nodes, stated)) && scanner.done();
}

}  // namespace pathreel::trace::file
