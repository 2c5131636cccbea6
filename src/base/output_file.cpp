#include "base/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

constexpr int most_writers = 1000;

/// Temporary names repeat from run to run, so a killed run's file is taken over by the next.
std::filesystem::path temporary_name(const std::filesystem::path& destination, int slot) {
  const std::string name = destination.filename().string();
  return destination.parent_path() / fmt::format(".{}.{}.part", first_characters(name, 60), slot);
}

/// Whether this process alone holds the file that is now at `path`.
bool claim(int descriptor, const std::filesystem::path& path) {
  // A file system without locks still lets a single writer work.
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return false;
  }
  struct stat held {};
  struct stat named {};
  return fstat(descriptor, &held) == 0 && lstat(path.c_str(), &named) == 0 &&
         held.st_ino == named.st_ino && S_ISREG(held.st_mode) && held.st_nlink == 1;
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path destination) : destination_(std::move(destination)) {
  std::error_code failure;
  const auto status = std::filesystem::status(destination_, failure);
  const bool folder = is_directory(status) || destination_.string().ends_with('/');
  if (folder || (exists(status) && !is_regular_file(status))) {
    throw WorkError(fmt::format("cannot write '{}': it is {}; name a file", destination_.string(),
                                folder ? "a folder" : "a pipe or a device"));
  }
  failure.clear();
  if (destination_.has_parent_path()) {
    std::filesystem::create_directories(destination_.parent_path(), failure);
  }
  if (failure) {
    fail(failure.value());
  }
  for (int slot = 0; slot < most_writers; ++slot) {
    temporary_ = temporary_name(destination_, slot);
    const int opened = open(temporary_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (opened < 0 && errno != ELOOP) {
      fail(errno);
    }
    if (opened >= 0 && claim(opened, temporary_) && ftruncate(opened, 0) == 0) {
      descriptor_ = opened;
      return;
    }
    if (opened >= 0) {
      close(opened);
    }
  }
  fail(EBUSY);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) {
    unlink(temporary_.c_str());
    close(descriptor_);
  }
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

void OutputFile::restart() {
  if (ftruncate(descriptor_, 0) != 0 || lseek(descriptor_, 0, SEEK_SET) != 0) {
    fail(errno);
  }
}

std::uint64_t OutputFile::size() const {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) {
    fail(errno);
  }
  return static_cast<std::uint64_t>(status.st_size);
}

void OutputFile::commit() {
  check_interrupt();
  if (fsync(descriptor_) != 0 || rename(temporary_.c_str(), destination_.c_str()) != 0) {
    fail(errno);
  }
  close(std::exchange(descriptor_, -1));
}

void OutputFile::fail(int code) const {
  throw WorkError(fmt::format("cannot write '{}': {}", destination_.string(),
                              lower(std::generic_category().message(code))));
}

void write_file(const std::filesystem::path& destination, std::string_view bytes) {
  OutputFile file(destination);
  file.write(bytes);
  file.commit();
}

}  // namespace pathreel
