#include "base/input_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include <iconv.h>
#include <fstream>
#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

/// Names the binary files that people bring, for which "save it as UTF-8" would be wrong advice.
void refuse_known_binary(const std::string& name, std::string_view bytes) {
  struct Kind {
    std::string_view start;
    std::string_view advice;
  };
  constexpr std::array kinds{
      Kind{"\x1F\x8B", "compressed with gzip; unpack it first"},
      Kind{"\xFD\x37zXZ", "compressed with xz; unpack it first"},
      Kind{"PK\3\4", "a zip archive or an office document; unpack it, or save it as plain text"},
      Kind{"%PDF-", "a PDF, not plain text; give a scenario, a map or a trace"},
      Kind{"\xFF\xD8\xFF", "a JPEG picture; to use it as a map, end its name in .jpg"},
      Kind{"GIF87a", "a GIF picture; to use it as a map, save it as PNG"},
      Kind{"GIF89a", "a GIF picture; to use it as a map, save it as PNG"},
      Kind{"\x89PNG", "a PNG picture; to use it as a map, end its name in .png"},
  };
  for (const Kind& kind : kinds) {
    if (bytes.starts_with(kind.start)) {
      throw InputError(fmt::format("{} is {}", in_quotes(name), kind.advice));
    }
  }
}

/// Text that is not UTF-16 to its end is cut there, and ends in a byte that is no UTF-8.
std::string from_utf16(std::string bytes, const char* encoding) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return in_left == 0 ? text : text + '\xFF';
}

void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (text[at + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

/// UTF-8 with `\n` and no byte order mark. Invalid bytes are left for the caller to report.
std::string as_utf8(std::string bytes) {
  // UTF-16 starts with its mark, or with an ASCII character of which one byte is zero.
  const bool has_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  if (has_zero || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    const bool big_endian = bytes[0] == 0 || bytes.starts_with("\xFE\xFF");
    bytes = from_utf16(std::move(bytes), big_endian ? "UTF-16BE" : "UTF-16LE");
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  }
  unify_line_ends(bytes);
  return bytes;
}

[[noreturn]] void refuse_file(const std::filesystem::path& file, const Location& named_at,
                              const std::string& cause) {
  throw InputError(named_at, fmt::format("cannot read '{}': {}", file.string(), cause));
}

}  // namespace

void require_file(const std::filesystem::path& file, const Location& named_at) {
  std::error_code failure;
  const auto status = std::filesystem::status(file, failure);
  if (status.type() == std::filesystem::file_type::not_found) {
    refuse_file(file, named_at, "there is no such file; check its name and folder");
  }
  if (failure) {
    refuse_file(file, named_at, lower(failure.message()));
  }
  // A pipe or a device could keep a reader waiting for ever.
  if (!is_regular_file(status)) {
    refuse_file(file, named_at,
                is_directory(status) ? "it is a folder; name a file"
                                     : "it is a pipe or a device; save it to a file first");
  }
}

std::string read_bytes(const std::filesystem::path& file, std::uint64_t limit,
                       const Location& named_at) {
  require_file(file, named_at);
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(file, failure);
  if (!failure && size > limit) {
    refuse_file(file, named_at,
                fmt::format("it has {}, and the limit is {}", byte_size_beside(size, limit),
                            byte_size(limit)));
  }
  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "rb"), close);
  std::string bytes(failure ? 0 : size, '\0');
  if (stream) {
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  }
  if (!stream || std::ferror(stream.get()) != 0) {
    refuse_file(file, named_at, lower(std::generic_category().message(errno)));
  }
  return bytes;
}

Location place_of_byte(const std::shared_ptr<const Source>& source, std::size_t offset) {
  const std::string_view before = std::string_view(source->text).substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {source, static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(count_characters(line)) + 1};
}

std::shared_ptr<const Source> decode_text(std::string name, std::string bytes) {
  refuse_known_binary(name, bytes);
  auto source = std::make_shared<const Source>(Source{std::move(name), as_utf8(std::move(bytes))});
  const std::size_t fault =
      std::min(invalid_utf8(source->text).value_or(std::string::npos), source->text.find('\0'));
  if (fault != std::string::npos) {
    throw InputError(place_of_byte(source, fault),
                     "this is not UTF-8 text; save the file as UTF-8");
  }
  return source;
}

std::shared_ptr<const Source> read_text(const std::filesystem::path& file, std::uint64_t limit,
                                        const Location& named_at) {
  return decode_text(file.string(), read_bytes(file, limit, named_at));
}

FileHead head_of(const std::filesystem::path& file) {
  FileHead head{lower(file.extension().string()), {}};
  std::error_code ignored;
  // Reading from a pipe would take the bytes from its real reader.
  if (std::filesystem::is_regular_file(file, ignored)) {
    std::array<char, 8192> bytes{};
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), bytes.size());
    head.text = as_utf8({bytes.data(), static_cast<std::size_t>(stream.gcount())});
  }
  return head;
}

}  // namespace pathreel
