#include "trace/file/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "trace/file/fault.hpp"

namespace pathreel::trace::file {
namespace {

/// A block is this long at most. Lines that were added by accident still find their check record.
constexpr std::size_t gathered_lines = 3 * (block_lines + 1);
constexpr std::size_t gathered_bytes = 3 * block_bytes;
/// Text that has been used is dropped from the buffer once there is this much of it.
constexpr std::size_t spent_bytes = 1U << 16U;

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

}  // namespace

std::string_view LineReader::next() {
  while (true) {
    if (!block_checked_ && (number_ > 0 || block_.empty())) {
      check_block();
    }
    if (delivered_ < block_.size()) {
      const Line& line = block_[delivered_++];
      number_ = line.number;
      return text(line);
    }
    if (ended_) {
      return {};
    }
    gather_block();
  }
}

std::string_view LineReader::quote(std::int64_t number) const {
  for (const Line& line : block_) {
    if (line.number == number) {
      return text(line);
    }
  }
  return check_ && check_line_.number == number ? text(check_line_) : std::string_view{};
}

bool LineReader::read_more() {
  try {
    const std::string_view piece = exhausted_ ? std::string_view{} : unpacker_.next();
    buffer_.append(piece);
    exhausted_ = piece.empty();
  } catch (const Fault& fault) {
    throw Fault(fault.what(), fault.line() > 0 ? fault.line() : lines_read_ + 1);
  }
  return !exhausted_;
}

std::optional<LineReader::Line> LineReader::read_line() {
  std::size_t end = buffer_.find('\n', scanned_);
  while (end == std::string::npos && buffer_.size() - scanned_ <= limits_.line_bytes) {
    const std::size_t searched = buffer_.size();
    if (!read_more()) {
      break;
    }
    end = buffer_.find('\n', searched);
  }
  if (scanned_ == buffer_.size()) {
    return std::nullopt;
  }
  line_was_whole_ = end != std::string::npos;
  end = std::min(end, buffer_.size());
  std::size_t begin = scanned_;
  scanned_ = std::min(end + 1, buffer_.size());
  if (++lines_read_ == 1 && buffer_.starts_with("\xef\xbb\xbf")) {
    begin += 3;
  }
  if (lines_read_ > limits_.lines) {
    throw over_the_limit(counted(limits_.lines, "line"));
  }
  if (end - begin > limits_.line_bytes) {
    throw Fault(
        fmt::format("this line is over the limit of {}; put each record on a line of its own",
                    byte_size(limits_.line_bytes)),
        lines_read_);
  }
  while (begin < end && is_blank(buffer_[begin])) {
    ++begin;
  }
  while (begin < end && is_blank(buffer_[end - 1])) {
    --end;
  }
  return Line{begin, end - begin, lines_read_};
}

void LineReader::gather_block() {
  if (scanned_ > spent_bytes && 2 * scanned_ > buffer_.size()) {
    buffer_.erase(0, scanned_);
    scanned_ = 0;
  }
  block_.clear();
  check_.reset();
  delivered_ = 0;
  block_checked_ = false;
  const std::size_t first = scanned_;
  while (block_.size() < gathered_lines && scanned_ - first < limits_.line_bytes + gathered_bytes) {
    const std::size_t before = scanned_;
    const std::optional<Line> line = read_line();
    if (!line) {
      ended_ = true;
      return;
    }
    blank_bytes_ = line->size == 0 ? blank_bytes_ + scanned_ - before : 0;
    if (blank_bytes_ > limits_.blank_bytes) {
      throw Fault(fmt::format("over {} of blank lines end here; remove them",
                              byte_size(limits_.blank_bytes)),
                  lines_read_);
    }
    if (line->size == 0) {
      continue;
    }
    check_ = read_check_line(text(*line));
    if (check_) {
      check_line_ = *line;
      return;
    }
    block_.push_back(*line);
  }
}

void LineReader::check_block() {
  block_checked_ = true;
  for (const Line& line : block_) {
    checksum_.add(text(line));
  }
  if (check_) {
    if (checksum_ != check_->checksum) {
      refuse_block(check_line_.number);
    }
    checksum_.add(text(check_line_));
    sealed_ = true;
    if (check_->last) {
      check_ending();
    }
  } else if (sealed_) {
    if (!ended_) {
      throw damaged("the check records are missing from here on", block_.front().number);
    }
    // An end record that was edited passes for an ordinary line, but the file is not cut short.
    if (line_was_whole_ && !block_.empty() &&
        text(block_.back()).find(R"(end":)") != std::string_view::npos) {
      refuse_block(block_.back().number);
    }
    throw damaged("the trace is cut short here", lines_read_);
  }
}

void LineReader::check_ending() {
  if (!line_was_whole_) {
    throw damaged("the trace is cut short here, just before its last line break", lines_read_);
  }
  while (const std::optional<Line> line = read_line()) {
    if (line->size > 0 || line->offset > check_line_.offset + block_bytes) {
      throw damaged("this line was added after the end of the trace", line->number);
    }
  }
  ended_ = true;
}

void LineReader::refuse_block(std::int64_t last_line) const {
  const std::int64_t first_line = block_.empty() ? last_line : block_.front().number;
  throw damaged(
      first_line == last_line
          ? "this line was changed, or lines before it were lost"
          : fmt::format("lines between here and line {} were changed, moved or lost", last_line),
      first_line);
}

}  // namespace pathreel::trace::file
