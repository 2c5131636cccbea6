#include "base/error.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace pathreel {
namespace {

constexpr std::size_t most_diagnostics_shown = 20;
constexpr std::size_t most_diagnostics_kept = 1000;
constexpr std::size_t excerpt_width = 100;

std::string_view line_of(std::string_view text, int number) {
  for (int line = 1; line < number; ++line) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) {
      return {};
    }
    text.remove_prefix(end + 1);
  }
  return text.substr(0, text.find('\n'));
}

/// The line, or the part of a long one round the column, with a caret below.
std::string excerpt(std::string_view line, int column) {
  std::size_t before = static_cast<std::size_t>(std::max(column, 1)) - 1;
  std::string shown;
  if (before >= excerpt_width) {
    line.remove_prefix(first_characters(line, before - excerpt_width / 2).size());
    before = excerpt_width / 2;
    shown = "...";
  }
  const std::string_view head = first_characters(line, before);
  const std::string_view tail = first_characters(line.substr(head.size()), excerpt_width);
  shown += printable(head);
  const std::size_t indent = count_characters(shown);
  shown += printable(tail);
  if (head.size() + tail.size() < line.size()) {
    shown += "...";
  }
  return "\n  " + shown + (column > 0 ? "\n  " + std::string(indent, ' ') + '^' : "");
}

std::string describe_all(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  const std::size_t shown = std::min(diagnostics.size(), most_diagnostics_shown);
  for (std::size_t i = 0; i < shown; ++i) {
    text += (i > 0 ? "\n" : "") + to_string(diagnostics[i]);
  }
  if (shown < diagnostics.size()) {
    text += diagnostics.size() < most_diagnostics_kept ? "\nand " : "\nand at least ";
    text += counted(static_cast<std::int64_t>(diagnostics.size() - shown), "more error");
  }
  return text;
}

std::string_view source_name(const Diagnostic& diagnostic) {
  return diagnostic.where.source ? std::string_view(diagnostic.where.source->name) : "";
}

auto place_of(const Diagnostic& diagnostic) {
  return std::tuple(source_name(diagnostic), diagnostic.where.line, diagnostic.where.column);
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const Location& where = diagnostic.where;
  if (!where.source) {
    return printable(diagnostic.message);
  }
  std::string text = where.source->name;
  if (where.line > 0) {
    text += ':' + std::to_string(where.line);
    text += where.column > 0 ? ':' + std::to_string(where.column) : "";
  }
  text = printable(text + ": " + diagnostic.message);
  const std::string_view line = where.line > 0 ? line_of(where.source->text, where.line) : "";
  return line.empty() ? text : text + excerpt(line, where.column);
}

InputError::InputError(const std::string& message) : InputError(Location{}, message) {}

InputError::InputError(const Location& where, const std::string& message)
    : InputError(std::vector<Diagnostic>{{where, message}}) {}

InputError::InputError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(describe_all(diagnostics)), diagnostics_(std::move(diagnostics)) {}

void Errors::add(const Location& where, std::string message) {
  Diagnostic fault{where, std::move(message)};
  const auto same = [&](const Diagnostic& known) {
    return place_of(known) == place_of(fault) && known.message == fault.message;
  };
  if (diagnostics_.size() < most_diagnostics_kept &&
      std::none_of(diagnostics_.begin(), diagnostics_.end(), same)) {
    diagnostics_.push_back(std::move(fault));
  }
}

void Errors::add(const InputError& error) {
  for (const Diagnostic& diagnostic : error.diagnostics()) {
    add(diagnostic.where, diagnostic.message);
  }
}

void Errors::throw_if_any() const {
  if (diagnostics_.empty()) {
    return;
  }
  std::vector<Diagnostic> sorted = diagnostics_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return place_of(a) < place_of(b);
  });
  throw InputError(std::move(sorted));
}

void Notices::note(const std::string& message) { add("note: " + message); }

void Notices::warn(const std::string& message) { add("warning: " + message); }

void Notices::add(std::string line) {
  if (std::find(lines_.begin(), lines_.end(), line) == lines_.end()) {
    lines_.push_back(std::move(line));
  }
}

}  // namespace pathreel
