#include "cli/command.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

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

std::optional<std::string> Arguments::one(std::string_view flag) const {
  const std::vector<std::string> values = all(flag);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Arguments::all(std::string_view flag) const {
  return has(flag) ? flags.find(flag)->second : std::vector<std::string>{};
}

std::optional<int> Arguments::integer(std::string_view flag, int least, int most) const {
  const std::optional<std::string> text = one(flag);
  if (!text) {
    return std::nullopt;
  }
  const auto number = parse_integer(*text);
  if (!number || *number < least || *number > most) {
    throw InputError(fmt::format("{} cannot be {}; use a whole number from {} to {}", flag,
                                 in_quotes(*text), least, most));
  }
  return static_cast<int>(*number);
}

void Arguments::exclude(std::string_view flag, std::string_view other) const {
  if (has(flag) && has(other)) {
    throw InputError(fmt::format("{} and {} do not go together; choose one", flag, other));
  }
}

}  // namespace pathreel::cli
