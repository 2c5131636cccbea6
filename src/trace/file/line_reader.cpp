#include "trace/file/line_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::trace::file {
namespace {

/// Room for three blocks, so that the loss of a check record can be traced too.
constexpr std::size_t gathered_lines = 3 * (block_lines + 1);
constexpr std::size_t gathered_bytes = max_line_bytes + 3 * block_bytes;
constexpr std::size_t max_blank_bytes = 10'000'000;
constexpr std::size_t spent_bytes = 1U << 16U;

[[noreturn]] void damaged(std::string_view what, std::int64_t line) {
  throw Fault(fmt::format("{}; copy the file again, or run its scenario again", what), line);
}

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
  while (end == std::string::npos && buffer_.size() - scanned_ <= max_line_bytes) {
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
  if (end - begin > max_line_bytes) {
    throw Fault(
        fmt::format("this line is over the limit of {}; put each record on a line of its own",
                    byte_size(max_line_bytes)),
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
  while (block_.size() < gathered_lines && scanned_ - first < gathered_bytes) {
    const std::size_t before = scanned_;
    const std::optional<Line> line = read_line();
    if (!line) {
      ended_ = true;
      return;
    }
    blank_bytes_ = line->size == 0 ? blank_bytes_ + scanned_ - before : 0;
    if (blank_bytes_ > max_blank_bytes) {
      throw Fault(
          fmt::format("over {} of blank lines end here; remove them", byte_size(max_blank_bytes)),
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
  Checksum found = checksum_;
  for (const Line& line : block_) {
    found.add(hash_line(text(line)));
  }
  if (check_) {
    if (found != check_->checksum) {
      report_damage();
    }
    found.add(hash_line(text(check_line_)));
    sealed_ = true;
    if (check_->last) {
      check_ending();
    }
  } else if (sealed_) {
    look_for_changed_check();
    if (ended_) {
      damaged("the trace is cut short here", lines_read_);
    }
    damaged("the check records are missing from here on", block_.front().number);
  }
  checksum_ = found;
}

void LineReader::check_ending() {
  if (!line_was_whole_) {
    damaged("the trace is cut short here, just before its last line break", lines_read_);
  }
  while (const std::optional<Line> line = read_line()) {
    if (line->size > 0 || line->offset > check_line_.offset + block_bytes) {
      damaged("this line was added after the end of the trace", line->number);
    }
  }
  ended_ = true;
}

/// A check record that is spelt any other way passes for an ordinary line.
void LineReader::look_for_changed_check() const {
  Checksum sums = checksum_;
  for (const Line& line : block_) {
    const std::string_view found = text(line);
    const bool cut =
        !line_was_whole_ && line.number == lines_read_ &&
        (check_line(sums, false).starts_with(found) || check_line(sums, true).starts_with(found));
    if (!cut && resembles_check_line(found, sums)) {
      damaged("this line was changed after the trace was written", line.number);
    }
    sums.add(hash_line(found));
  }
}

void LineReader::report_damage() const {
  std::vector<std::uint64_t> hashes;
  hashes.reserve(block_.size());
  for (const Line& line : block_) {
    hashes.push_back(hash_line(text(line)));
  }
  const Damage damage = find_damage(checksum_, hashes, check_ ? check_->checksum : Checksum{});
  const std::int64_t line =
      damage.index < block_.size() ? block_[damage.index].number : check_line_.number;
  switch (damage.kind) {
    case Damage::Kind::changed:
      damaged("this line was changed after the trace was written", line);
    case Damage::Kind::missing_before:
      damaged("a line is missing before this one", line);
    case Damage::Kind::added:
      damaged("this line was added after the trace was written", line);
    case Damage::Kind::several:
      break;
  }
  damaged(
      fmt::format("lines between here and line {} were changed, moved or lost", check_line_.number),
      line);
}

}  // namespace pathreel::trace::file
