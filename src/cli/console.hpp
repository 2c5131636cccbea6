#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "pipeline/failure.hpp"

namespace pathreel::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

/// Standard output was a pipe whose reader has left, as `head` does. It ends the program quietly.
struct ReaderGone {};

/// Results go to standard output, all else to standard error. One thread uses it at a time.
/// On a terminal it also shows that a long search is going on, from whichever thread that runs.
class Console {
 public:
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  void set_quiet(bool quiet) { quiet_ = quiet; }
  [[nodiscard]] bool quiet() const { return quiet_; }
  /// Whether results may be coloured.
  [[nodiscard]] bool color() const { return color_out_; }

  /// A result, as it is: users' text in it must already be `printable`.
  void print(std::string_view text);
  /// Text for standard error, made printable.
  void tell(std::string_view text);
  /// A line of `Notices`, led by the input's name if that is not empty.
  void notice(const std::string& input, const std::string& line);
  void notices(const Notices& notices, const std::string& input = {});
  /// Reports it, and returns the exit status that it calls for.
  int fail(const pipeline::Failure& failure);

  /// Shows a bar with the time left, on a terminal. The clock starts with the first call.
  void progress(std::string_view doing, double share);
  void end_progress();

 private:
  void show_search(std::int64_t steps);
  void draw_bar(const std::string& line);
  void erase_bar();
  void tell_marked(std::string_view before, std::string_view mark, int color,
                   std::string_view rest);

  bool quiet_ = false;
  bool terminal_;
  bool color_out_;
  bool color_err_;
  bool bar_shown_ = false;
  double bar_started_ = -1;
  double bar_drawn_ = 0;
  std::int64_t search_steps_ = 0;  ///< Since anything else was shown.
  double search_started_ = 0;
  Stopwatch clock_;
  std::mutex mutex_;
};

}  // namespace pathreel::cli
