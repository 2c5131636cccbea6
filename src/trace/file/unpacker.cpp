#include "trace/file/unpacker.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/input_file.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/zstd_frames.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::trace::file {
namespace {

constexpr std::size_t piece_bytes = 1U << 17U;
/// UTF-16, as PowerShell's `>` writes it, is converted whole.
constexpr std::uint64_t max_utf16_bytes = 200'000'000;
/// As in `{"cut":0}`, with its line end.
constexpr std::uint64_t shortest_event_bytes = 10;

/// Counting in a byte lets the compiler take a whole vector of characters at a time.
std::int64_t count_line_ends(std::string_view text) {
  constexpr std::size_t stretch = 192;
  std::int64_t total = 0;
  for (; text.size() >= stretch; text.remove_prefix(stretch)) {
    std::uint8_t count = 0;
    for (std::size_t index = 0; index < stretch; ++index) {
      count += text[index] == '\n' ? 1 : 0;
    }
    total += count;
  }
  return total + std::count(text.begin(), text.end(), '\n');
}

[[noreturn]] void cannot_read(const std::filesystem::path& file) {
  const int code = errno;
  throw InputError(fmt::format("cannot read {}: {}", in_quotes(file.string()),
                               lower(std::generic_category().message(code))));
}

}  // namespace

void Unpacker::Close::operator()(std::FILE* file) const { std::fclose(file); }
void Unpacker::Close::operator()(ZSTD_DCtx_s* decoder) const { ZSTD_freeDCtx(decoder); }

Unpacker::Unpacker(std::filesystem::path file) : path_(std::move(file)) {
  require_file(path_);
  file_.reset(std::fopen(path_.c_str(), "rbe"));
  if (!file_) {
    cannot_read(path_);
  }
  file_bytes_ = std::filesystem::file_size(path_);
  refill();
  if (starts_as_zstd(unread_)) {
    decoder_.reset(ZSTD_createDCtx());
    if (!decoder_) {
      throw std::bad_alloc();
    }
    output_.resize(ZSTD_DStreamOutSize());
  } else if (unread_.starts_with("\xff\xfe") || unread_.starts_with("\xfe\xff")) {
    file_.reset();
    input_ = read_text(path_, max_utf16_bytes)->text;
    unread_ = input_;
  }
}

void Unpacker::refill() {
  if (!file_) {
    return;
  }
  input_.resize(piece_bytes);
  unread_ = {input_.data(), std::fread(input_.data(), 1, input_.size(), file_.get())};
  if (std::ferror(file_.get()) != 0) {
    cannot_read(path_);
  }
}

std::string_view Unpacker::next() {
  check_interrupt();
  if (!decoder_ && unread_.empty()) {
    refill();
  }
  const std::string_view piece = decoder_ ? next_decoded() : std::exchange(unread_, {});
  unpacked_bytes_ += piece.size();
  lines_ += count_line_ends(piece);
  if (const std::string limit = excess(); !limit.empty()) {
    throw Fault(fmt::format("the trace is over the limit of {}; record fewer steps", limit), 1);
  }
  return piece;
}

std::uint64_t Unpacker::most_bytes() const {
  return std::clamp(max_trace_growth * file_bytes_, free_growth_bytes,
                    sealed_ ? max_unpacked_bytes : max_unsealed_bytes);
}

std::string Unpacker::excess() const {
  const std::uint64_t expected = unpacked_bytes_ > capacity_counts_from ? capacity_ : 0;
  const std::uint64_t most = most_bytes();
  if (std::max({file_bytes_, unpacked_bytes_, expected}) <= most) {
    return lines_ > max_trace_lines ? counted(max_trace_lines, "line") : "";
  }
  if (most == max_unpacked_bytes) {
    return byte_size(most) + " unpacked";
  }
  if (most == max_unsealed_bytes && !sealed_) {
    return byte_size(most) + " unpacked for one without a seal";
  }
  return fmt::format("{} unpacked for a file of {}", byte_size(most), byte_size(file_bytes_));
}

std::string_view Unpacker::next_decoded() {
  ZSTD_outBuffer output{output_.data(), output_.size(), 0};
  while (output.pos == 0) {
    if (unread_.empty()) {
      refill();
    }
    const bool exhausted = unread_.empty();
    if (exhausted && !in_frame_) {
      break;
    }
    ZSTD_inBuffer input{unread_.data(), unread_.size(), 0};
    const std::size_t pending = ZSTD_decompressStream(decoder_.get(), &output, &input);
    if (ZSTD_isError(pending) != 0) {
      throw Fault(fmt::format(
          "the compressed data is damaged ({}); copy the file again, or run its scenario again",
          lower(ZSTD_getErrorName(pending))));
    }
    unread_.remove_prefix(input.pos);
    in_frame_ = pending != 0;
    if (exhausted && in_frame_ && output.pos == 0) {
      throw Fault("the trace is cut short here; copy the file again, or run its scenario again");
    }
  }
  return {output_.data(), output.pos};
}

void Unpacker::measure(bool sealed) {
  sealed_ = sealed;
  capacity_ = decoder_ ? zstd_capacity(path_) : file_bytes_;
  if (capacity_ <= std::min(most_bytes(), shortest_event_bytes * max_trace_lines)) {
    return;
  }
  Unpacker ahead(path_);
  ahead.sealed_ = sealed_;
  ahead.capacity_ = capacity_;
  try {
    while (!ahead.next().empty()) {
    }
  } catch (const Fault&) {
    // Damage is left for the reader to meet, which knows the line.
    if (!ahead.excess().empty()) {
      throw;
    }
  }
}

}  // namespace pathreel::trace::file
