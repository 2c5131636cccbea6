#include "base/programs/program.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <set>
#include <system_error>
#include <thread>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/programs/stray_processes.hpp"
#include "base/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace pathreel {
namespace {

constexpr int poll_milliseconds = 20;
constexpr std::size_t quoted_error_characters = 200;

std::string error_words(int code) { return lower(std::generic_category().message(code)); }

class Descriptor {
 public:
  Descriptor() = default;
  ~Descriptor() { reset(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void reset(int number = -1) {
    if (is_open()) {
      close(number_);
    }
    number_ = number;
  }

 private:
  int number_ = -1;
};

/// Neither end passes to a program unless it is asked for, and `ours` never blocks.
void open_pipe(Descriptor& reading, Descriptor& writing, const Descriptor& ours) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw WorkError("cannot start a program: " + error_words(errno));
  }
  reading.reset(ends[0]);
  writing.reset(ends[1]);
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  fcntl(ours.number(), F_SETFL, O_NONBLOCK);
}

/// Returns 0 or an `errno`. The program leads a new process group, with every signal at its
/// default.
int spawn_in_group(std::vector<std::string> words, const std::array<Descriptor, 3>& streams,
                   pid_t& id) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream].number(), static_cast<int>(stream));
  }
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int code =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return code;
}

/// What the threads that run programs share.
struct RunningPrograms {
  std::mutex mutex;
  std::set<pid_t> groups;
  StrayProcesses strays;
};

RunningPrograms& running_programs() {
  static RunningPrograms running;
  return running;
}

/// A running program, and the pipes to its three standard streams.
class Child {
 public:
  Child() = default;
  ~Child() { stop(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Returns 0 or an `errno`.
  int start(const std::vector<std::string>& words) {
    // Another thread's program must not inherit a pipe before it is marked to close.
    const std::scoped_lock lock(running_.mutex);
    std::array<Descriptor, 3> theirs;
    open_pipe(theirs[0], in_, in_);
    open_pipe(out_, theirs[1], out_);
    open_pipe(err_, theirs[2], err_);
    // While we hold this end too, writing to a program that does not read raises no SIGPIPE.
    unread_.reset(fcntl(theirs[0].number(), F_DUPFD_CLOEXEC, 0));
    pid_t id = 0;
    const int code = spawn_in_group(words, theirs, id);
    if (code == 0) {
      id_ = id;
      running_.groups.insert(id);
    }
    return code;
  }

  /// It stays unreaped, so that no other process can take the number of its group.
  [[nodiscard]] bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
  }

  /// Waits a moment for a pipe to be ready.
  void wait() {
    if (!out_.is_open() && !err_.is_open()) {
      // A program closes its streams just before it ends.
      std::this_thread::sleep_for(pause_);
      pause_ = std::min<std::chrono::microseconds>(2 * pause_,
                                                   std::chrono::milliseconds(poll_milliseconds));
      return;
    }
    std::array<pollfd, 3> pipes{
        {{in_.number(), POLLOUT, 0}, {out_.number(), POLLIN, 0}, {err_.number(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), poll_milliseconds);
  }

  void feed(std::string_view& input) {
    if (!input.empty()) {
      input.remove_prefix(std::max<ssize_t>(0, write(in_.number(), input.data(), input.size())));
    }
    if (input.empty()) {
      in_.reset();
    }
  }

  /// False if nothing was waiting.
  bool collect(ProgramResult& result) {
    const bool printed = read_some(out_, result.out);
    return read_some(err_, result.err) || printed;
  }

  /// Kills all that it started, and returns its status as `waitpid` gives it.
  int stop() {
    int status = 0;
    if (const pid_t id = std::exchange(id_, 0); id != 0) {
      kill(-id, SIGKILL);
      kill(id, SIGKILL);  // It may have moved to another group.
      while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
      }
      const std::scoped_lock lock(running_.mutex);
      running_.groups.erase(id);
      running_.strays.end_all_outside(running_.groups);
    }
    return status;
  }

 private:
  bool read_some(Descriptor& pipe, std::string& text) {
    const ssize_t size = pipe.is_open() ? read(pipe.number(), piece_.data(), piece_.size()) : -1;
    if (size == 0) {
      pipe.reset();
    }
    text.append(piece_.data(), std::max<ssize_t>(0, size));
    return size > 0;
  }

  RunningPrograms& running_ = running_programs();
  pid_t id_ = 0;
  Descriptor in_;
  Descriptor unread_;
  Descriptor out_;
  Descriptor err_;
  std::chrono::microseconds pause_{50};
  std::array<char, 65536> piece_{};
};

/// Gathers the output until the program ends or passes a limit.
ProgramEnd follow_child(Child& child, std::string_view input, const ProgramLimits& limits,
                        ProgramResult& result) {
  const auto deadline = std::chrono::steady_clock::now() + limits.time;
  for (;;) {
    check_interrupt();
    child.feed(input);
    const bool ended = child.has_ended();
    const bool printed = child.collect(result);
    if (result.out.size() + result.err.size() > limits.output_bytes) {
      return ProgramEnd::flooded;
    }
    if (ended && !printed) {
      return ProgramEnd::exited;
    }
    if (std::chrono::steady_clock::now() >= deadline) {
      return ended ? ProgramEnd::exited : ProgramEnd::timed_out;
    }
    if (!ended) {
      child.wait();
    }
  }
}

std::string signal_words(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "a segmentation fault";
    case SIGABRT:
      return "an abort";
    case SIGFPE:
      return "an arithmetic error";
    default:
      return fmt::format("signal {}", signal);
  }
}

std::string last_complaint(std::string_view err) {
  const std::string_view text = trim(err);
  const std::string_view line = trim(text.substr(text.rfind('\n') + 1));
  return line.empty() ? "" : ": " + printable(first_characters(line, quoted_error_characters));
}

std::string failure_of(const ProgramResult& result, const ProgramLimits& limits) {
  switch (result.end) {
    case ProgramEnd::not_started:
      return "cannot be started: " + error_words(result.status);
    case ProgramEnd::signalled:
      return "ends with " + signal_words(result.status) + last_complaint(result.err);
    case ProgramEnd::timed_out:
      return fmt::format("runs for more than {} s",
                         short_number(std::chrono::duration<double>(limits.time).count()));
    case ProgramEnd::flooded:
      return "prints more than " + byte_size(limits.output_bytes);
    case ProgramEnd::exited:
      break;
  }
  return result.status == 0
             ? ""
             : fmt::format("exits with status {}{}", result.status, last_complaint(result.err));
}

}  // namespace

ProgramResult run_program(const std::vector<std::string>& words, std::string_view input,
                          const ProgramLimits& limits) {
  ProgramResult result;
  Child child;
  result.status = child.start(words);
  result.end =
      result.status != 0 ? ProgramEnd::not_started : follow_child(child, input, limits, result);
  if (const int status = child.stop(); result.end == ProgramEnd::exited) {
    result.end = WIFSIGNALED(status) ? ProgramEnd::signalled : ProgramEnd::exited;
    result.status = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  result.failure = failure_of(result, limits);
  return result;
}

}  // namespace pathreel
