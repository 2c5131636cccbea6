#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <utility>

namespace pathreel::test {

Child::Child(std::vector<std::string> command, const std::filesystem::path& folder) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, (streams_ / "out").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, 2, (streams_ / "err").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);

  const int failure =
      posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw std::runtime_error("cannot run " + command.front());
  }
}

Child::~Child() {
  if (id_ != 0) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

void Child::signal(int number) const {
  if (id_ != 0) {
    kill(id_, number);
  }
}

std::string Child::out() const { return contents(streams_ / "out"); }

std::string Child::err() const { return contents(streams_ / "err"); }

Finished Child::wait() {
  int status = 0;
  if (waitpid(std::exchange(id_, 0), &status, 0) < 0) {
    throw std::runtime_error("cannot wait for a program");
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Finished execute(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  return Child(command, folder).wait();
}

std::filesystem::path program_path() { return build_dir() / "pathreel"; }

Finished run_pathreel(std::vector<std::string> arguments, const std::filesystem::path& folder) {
  arguments.insert(arguments.begin(), program_path().string());
  return execute(arguments, folder);
}

}  // namespace pathreel::test
