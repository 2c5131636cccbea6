#include "cli/command.hpp"

namespace pathreel::cli {

// Each is defined in its own file under commands/.
Command render_command();
Command run_command();
Command study_command();
Command check_command();
Command verify_command();
Command diff_command();
Command export_command();
Command new_command();
Command list_command();

std::span<const Command> commands() {
  static const std::vector<Command> table = [] {
    std::vector<Command> rows{
        render_command(), run_command(),    study_command(), check_command(), verify_command(),
        diff_command(),   export_command(), new_command(),   list_command(),
    };
    for (Command& row : rows) {
      row.flags.push_back({"--quiet", "", "Leave out progress and notes", false, "-q"});
    }
    return rows;
  }();
  return table;
}

}  // namespace pathreel::cli
