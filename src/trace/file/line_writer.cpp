#include "trace/file/line_writer.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <new>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel::trace::file {
namespace {

constexpr std::size_t flush_bytes = 1U << 20U;
constexpr int zstd_level = 1;

[[noreturn]] void refuse_size(const OutputFile& file, std::string_view what,
                              std::string_view limit) {
  throw WorkError(fmt::format(
      "cannot write {}: {} would be over {}; lower `record`, or leave the trace out of `outputs`",
      in_quotes(file.destination().string()), what, limit));
}

}  // namespace

void LineWriter::FreePacker::operator()(ZSTD_CCtx_s* packer) const { ZSTD_freeCCtx(packer); }

LineWriter::LineWriter(OutputFile& file, std::launch launch, const TraceLimits& limits)
    : file_(&file), launch_(launch), limits_(limits) {
  if (lower(file.destination().extension().string()) != ".zst") {
    return;
  }
  packer_.reset(ZSTD_createCCtx());
  if (!packer_) {
    throw std::bad_alloc();
  }
  ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_compressionLevel, zstd_level);
  ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_checksumFlag, 1);
  packed_.resize(ZSTD_CStreamOutSize());
}

void LineWriter::write(std::string_view line) {
  if (line.size() > limits_.line_bytes) {
    refuse_size(*file_, "a line", byte_size(limits_.line_bytes));
  }
  append(line);
  unchecked_bytes_ += line.size();
  if (++unchecked_lines_ == block_lines || unchecked_bytes_ >= block_bytes) {
    append(check_line({checksum_, false}));
    unchecked_lines_ = 0;
    unchecked_bytes_ = 0;
    if (text_.size() >= flush_bytes) {
      flush(false);
    }
  }
}

void LineWriter::write_record(std::string_view key, std::string_view json) {
  write(compact_object().raw(key, json).str());
}

void LineWriter::finish() {
  append(check_line({checksum_, true}));
  flush(true);
  stored_.get();
}

void LineWriter::append(std::string_view line) {
  checksum_.add(line);
  text_.append(line);
  text_.push_back('\n');
  ++total_lines_;
}

void LineWriter::flush(bool last) {
  check_interrupt();
  total_bytes_ += text_.size();
  if (total_bytes_ > limits_.sealed_bytes) {
    refuse_size(*file_, "unpacked, it", byte_size(limits_.sealed_bytes));
  }
  if (total_lines_ > limits_.lines) {
    refuse_size(*file_, "it", counted(limits_.lines, "line"));
  }
  if (stored_.valid()) {
    stored_.get();
  }
  batch_.swap(text_);
  text_.clear();
  stored_ = std::async(launch_, [this, last] { store(last); });
}

void LineWriter::store(bool last) {
  if (!packer_) {
    return file_->write(batch_);
  }
  ZSTD_inBuffer input{batch_.data(), batch_.size(), 0};
  std::size_t pending = 0;
  do {
    ZSTD_outBuffer output{packed_.data(), packed_.size(), 0};
    pending =
        ZSTD_compressStream2(packer_.get(), &output, &input, last ? ZSTD_e_end : ZSTD_e_continue);
    if (ZSTD_isError(pending) != 0) {
      throw WorkError(fmt::format("cannot compress {}: {}",
                                  in_quotes(file_->destination().string()),
                                  ZSTD_getErrorName(pending)));
    }
    file_->write({packed_.data(), output.pos});
  } while (input.pos < input.size || (last && pending > 0));
}

}  // namespace pathreel::trace::file
