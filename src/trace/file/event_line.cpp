#include "trace/file/event_line.hpp"

#include <charconv>
#include <cstring>

#include "trace/file/decimal.hpp"
#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::trace::file {
namespace {

inline char* put_text(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

inline char* put_number(char* out, std::uint32_t number) {
  return std::to_chars(out, out + 10, number).ptr;
}

char* put_node(char* out, Node node, const worlds::Grid* grid) {
  if (node == no_node) {
    return put_text(out, "null");
  }
  if (grid == nullptr) {
    return put_number(out, node);
  }
  const Point point = grid->point(node);
  out = put_number(put_text(out, "["), point.x);
  out = put_number(put_text(out, ","), point.y);
  return put_text(out, "]");
}

char* put_cost(char* out, Cost cost) {
  if (cost < 0) {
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

  /// Up to nine digits.
  bool number(std::uint32_t& number) {
    const char* first = at_;
    for (number = 0; !done() && *at_ >= '0' && *at_ <= '9'; ++at_) {
      number = 10 * number + static_cast<std::uint32_t>(*at_ - '0');
    }
    return at_ > first && at_ - first <= 9;
  }

  bool node(const worlds::Grid* grid, Node& node) {
    if (grid == nullptr || !text("[")) {
      return text("null") || (grid == nullptr && number(node));
    }
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    if (!number(x) || !text(",") || !number(y) || !text("]")) {
      return false;
    }
    const Point point{static_cast<int>(x), static_cast<int>(y)};
    node = grid->contains(point) ? grid->node(point) : no_node;
    return node != no_node;
  }

  bool cost(Cost& cost) {
    if (const char* rest = scan_decimal(at_, end_, cost)) {
      at_ = rest;
      return true;
    }
    const bool infinite = text(R"("inf")");
    cost = infinite ? infinite_cost : unknown_cost;
    return infinite || text("null");
  }

 private:
  const char* at_;
  const char* end_;
};

bool scan_event_fields(EventScanner& scanner, const worlds::Grid* grid, StatedEvent& stated) {
  Event& event = stated.event;
  stated.has_parent = scanner.text(R"(,"from":)");
  if (stated.has_parent && !scanner.node(grid, event.parent)) {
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

std::string_view format_event(const StatedEvent& stated, const worlds::Grid* grid,
                              EventText& text) {
  const Event& event = stated.event;
  char* out = put_text(put_text(text.data(), R"({")"), name_in(event_names, event.kind));
  out = put_node(put_text(out, R"(":)"), event.node, grid);
  if (stated.has_parent) {
    out = put_node(put_text(out, R"(,"from":)"), event.parent, grid);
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
    out = put_number(put_text(out, R"(,"line":)"), event.line);
  }
  return {text.data(), static_cast<std::size_t>(put_text(out, "}") - text.data())};
}

bool scan_event(std::string_view line, const worlds::Grid* grid, StatedEvent& stated) {
  stated = {};
  EventScanner scanner(line);
  return scanner.text(R"({")") && scanner.kind(stated.event.kind) && scanner.text(R"(":)") &&
         scanner.node(grid, stated.event.node) &&
         (scanner.text("}") || scan_event_fields(scanner, grid, stated)) && scanner.done();
}

}  // namespace pathreel::trace::file
