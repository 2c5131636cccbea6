#include "trace/file/unpacker.hpp"

#include <fmt/format.h>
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

namespace pathreel::trace::file {
namespace {

constexpr std::size_t piece_bytes = 1U << 17U;
/// UTF-16, as PowerShell's `>` writes it, is converted whole.
constexpr std::uint64_t max_utf16_bytes = 200'000'000;

[[noreturn]] void cannot_read(const std::filesystem::path& file) {
  const int code = errno;
  throw InputError(fmt::format("cannot read {}: {}", in_quotes(file.string()),
                               lower(std::generic_category().message(code))));
}

}  // namespace

void Unpacker::Close::operator()(std::FILE* file) const { std::fclose(file); }
void Unpacker::Close::operator()(ZSTD_DCtx_s* decoder) const { ZSTD_freeDCtx(decoder); }

Unpacker::Unpacker(std::filesystem::path file, const TraceLimits& limits)
    : path_(std::move(file)), limits_(limits) {
  require_file(path_);
  file_.reset(std::fopen(path_.c_str(), "rbe"));
  if (!file_) {
    cannot_read(path_);
  }
  file_bytes_ = std::filesystem::file_size(path_);
  refill();
  // Anything that does not begin with a zstd frame gives an error here.
  const auto first_frame = ZSTD_getFrameContentSize(unread_.data(), unread_.size());
  if (first_frame != ZSTD_CONTENTSIZE_ERROR) {
    stated_bytes_ = first_frame == ZSTD_CONTENTSIZE_UNKNOWN ? 0 : first_frame;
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
  check_size();
  return piece;
}

void Unpacker::limit_as_unsealed() {
  sealed_ = false;
  check_size();
}

void Unpacker::check_size() const {
  const std::uint64_t grown = std::max(limits_.growth * file_bytes_, limits_.free_growth_bytes);
  const std::uint64_t most =
      sealed_ ? limits_.sealed_bytes : std::min(grown, limits_.unsealed_bytes);
  if (std::max({file_bytes_, stated_bytes_, unpacked_bytes_}) <= most) {
    return;
  }
  std::string limit = byte_size(most) + " unpacked";
  if (!sealed_) {
    limit += most == limits_.unsealed_bytes ? " for one without a seal"
                                            : " for a file of " + byte_size(file_bytes_);
  }
  throw over_the_limit(limit);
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
      throw damaged(
          fmt::format("the compressed data is damaged ({})", lower(ZSTD_getErrorName(pending))));
    }
    unread_.remove_prefix(input.pos);
    in_frame_ = pending != 0;
    if (exhausted && in_frame_ && output.pos == 0) {
      throw damaged("the trace is cut short here");
    }
  }
  return {output_.data(), output.pos};
}

}  // namespace pathreel::trace::file
