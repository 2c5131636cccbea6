#include "base/programs/program.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/programs/scratch_folder.hpp"

namespace pathreel {
namespace {

using ::testing::ElementsAre;
using ::testing::StrEq;
using ::testing::ThrowsMessage;

constexpr ProgramLimits generous{.time = std::chrono::minutes(2)};

ProgramResult run_script(const std::string& script, const ProgramLimits& limits = generous) {
  return run_program({"sh", "-c", script}, "", limits);
}

TEST(CommandTemplate, GroupsWordsAsAShellDoes) {
  EXPECT_THAT(CommandTemplate(R"( a  'b c'd "e \" \n" f\ g '' '|' )", "--run").fill({}),
              ElementsAre("a", "b cd", R"(e " \n)", "f g", "", "|"));
}

TEST(CommandTemplate, AValueIsNeverSplitOrReadAgain) {
  const CommandTemplate command("x {file} --map={world} {other} {{file}", "--run");
  EXPECT_THAT(command.fill({{"file", "a 'b' $(x) {world}"}, {"world", "w"}}),
              ElementsAre("x", "a 'b' $(x) {world}", "--map=w", "{other}", "{a 'b' $(x) {world}"));
}

TEST(CommandTemplate, RefusesWhatNeedsAShell) {
  for (const auto& [text, message] : std::map<std::string, std::string>{
           {" ", "--run is empty; give the command to run"},
           {"a 'b", "--run has a ' that is never closed; close it"},
           {"a < b",
            "--run starts one program without a shell, so it cannot use '<'; put that in a "
            "script"}}) {
    EXPECT_THAT([typed = text] { return CommandTemplate(typed, "--run"); },
                ThrowsMessage<InputError>(StrEq(message)));
  }
}

TEST(RunProgram, PassesMoreThanAPipeHoldsBothWays) {
  const std::string text(1'000'000, 'x');
  const ProgramResult result = run_program({"cat"}, text, generous);
  EXPECT_EQ(result.failure, "");
  EXPECT_TRUE(result.out == text);
  EXPECT_EQ(run_program({"true"}, text, generous).failure, "");
}

TEST(RunProgram, SaysHowAProgramFailed) {
  EXPECT_EQ(run_script(R"(printf 'first\nlast \033[2J\n' >&2; exit 3)").failure,
            R"(exits with status 3: last \x1b[2J)");
  EXPECT_EQ(run_script("kill -TERM $$").failure, "ends with signal 15");
  EXPECT_EQ(run_script("sleep 100", {.time = std::chrono::milliseconds(50)}).failure,
            "runs for more than 0.05 s");
  EXPECT_EQ(run_script("yes >&2", {generous.time, 100'000}).failure, "prints more than 100 KB");
  EXPECT_EQ(run_program({"/no/such/program"}, "", generous).failure,
            "cannot be started: no such file or directory");
}

TEST(RunProgram, LeavesNoProcessBehind) {
  const ScratchFolder folder;
  const std::string pipe = (folder.path() / "pipe").string();
  ASSERT_EQ(run_program({"mkfifo", pipe}, "", generous).failure, "");
  // The named pipe reports its end only once the process that holds it open is gone.
  const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  const std::string script = "exec 3>\"$0\"; sleep 1000 & echo started";
  EXPECT_EQ(run_program({"sh", "-c", script, pipe}, "", generous).out, "started\n");
  pollfd ending{reader, POLLIN, 0};
  EXPECT_EQ(poll(&ending, 1, 60'000), 1);
  close(reader);
}

}  // namespace
}  // namespace pathreel
