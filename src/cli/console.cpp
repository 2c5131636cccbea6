#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <system_error>

#include "base/interrupt.hpp"
#include "base/search_progress.hpp"
#include "base/text.hpp"

namespace pathreel::cli {
namespace {

constexpr int ansi_red = 31;
constexpr int ansi_yellow = 33;
constexpr int ansi_cyan = 36;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

/// 0, or the error's number.
int write_fully(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0) {
      return errno;
    }
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

std::string time_left(double elapsed, double share) {
  if (elapsed < 0.3 || share < 0.002) {
    return {};
  }
  const auto seconds = static_cast<long>(std::ceil(elapsed * (1 - share) / share));
  return fmt::format("{}:{:02} left", seconds / 60, seconds % 60);
}

}  // namespace

Console::Console()
    : terminal_(is_terminal(STDERR_FILENO)),
      color_out_(is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()),
      color_err_(terminal_ && environment("NO_COLOR").empty()) {
  if (terminal_) {
    listen_to_searches([this](std::int64_t steps) { show_search(steps); });
  }
}

Console::~Console() {
  listen_to_searches({});
  erase_bar();
}

void Console::print(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  const int failure = write_fully(STDOUT_FILENO, text);
  if (failure == EPIPE) {
    throw ReaderGone{};
  }
  if (failure != 0) {
    check_interrupt();
    throw WorkError("cannot write to standard output: " +
                    lower(std::generic_category().message(failure)));
  }
}

void Console::tell(std::string_view text) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  write_fully(STDERR_FILENO, printable(text));
}

void Console::tell_marked(std::string_view before, std::string_view mark, int color,
                          std::string_view rest) {
  const std::lock_guard lock(mutex_);
  erase_bar();
  const std::string shown =
      color_err_ ? fmt::format("\x1b[1;{}m{}\x1b[0m", color, mark) : std::string(mark);
  write_fully(STDERR_FILENO, printable(before) + shown + printable(rest) + '\n');
}

void Console::notice(const std::string& input, const std::string& line) {
  const bool note = line.starts_with("note:");
  if (!(note && quiet_)) {
    const std::size_t mark = line.find(':') + 1;
    tell_marked(input.empty() ? "" : input + ": ", line.substr(0, mark),
                note ? ansi_cyan : ansi_yellow, line.substr(mark));
  }
}

void Console::notices(const Notices& notices, const std::string& input) {
  for (const std::string& line : notices.lines()) {
    notice(input, line);
  }
}

int Console::fail(const pipeline::Failure& failure) {
  if (failure.located) {
    tell(failure.message + '\n');
  } else {
    const bool named = failure.message.find(failure.input) != std::string::npos;
    tell_marked(named ? "" : failure.input + ": ", "error:", ansi_red, " " + failure.message);
  }
  return failure.bad_input ? exit_bad_input : exit_failed;
}

void Console::progress(std::string_view doing, double share) {
  const std::lock_guard lock(mutex_);
  const double now = clock_.seconds();
  search_steps_ = 0;
  bar_started_ = bar_started_ < 0 ? now : bar_started_;
  if (quiet_ || !terminal_ || (bar_shown_ && now - bar_drawn_ < 0.1)) {
    return;
  }
  constexpr int cells = 20;
  share = std::clamp(share, 0.0, 1.0);
  std::string bar;
  for (int cell = 0; cell < cells; ++cell) {
    bar += cell < std::lround(share * cells) ? "█" : "░";
  }
  draw_bar(fmt::format("{} {:3.0f}%  {:<10}  {}", bar, share * 100,
                       time_left(now - bar_started_, share),
                       printable(doing.substr(0, doing.find('\n')))));
}

// Nobody knows how long a search will take, so this counts instead.
void Console::show_search(std::int64_t steps) {
  const std::lock_guard lock(mutex_);
  const double now = clock_.seconds();
  search_started_ = search_steps_ == 0 ? now : search_started_;
  search_steps_ += steps;
  if (!quiet_ && now - search_started_ >= 0.5 && now - bar_drawn_ >= 0.1) {
    draw_bar(fmt::format("Searching: {} in {:.0f} s", counted(search_steps_, "step"),
                         now - search_started_));
  }
}

void Console::draw_bar(const std::string& line) {
  const auto room = static_cast<std::size_t>(terminal_width() - 1);
  write_fully(STDERR_FILENO, fmt::format("\r{}\x1b[K", first_characters(line, room)));
  bar_shown_ = true;
  bar_drawn_ = clock_.seconds();
}

void Console::end_progress() {
  const std::lock_guard lock(mutex_);
  erase_bar();
  bar_started_ = -1;
}

void Console::erase_bar() {
  search_steps_ = 0;
  if (bar_shown_) {
    write_fully(STDERR_FILENO, "\r\x1b[K");
    bar_shown_ = false;
  }
}

}  // namespace pathreel::cli
