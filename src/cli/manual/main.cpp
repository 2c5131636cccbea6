// Writes the manual page and the shell completions from the table of commands.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/output_file.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"

namespace pathreel::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return escaped;
}

std::string manual_page() {
  std::string page = fmt::format(
      ".TH PATHREEL 1 \"\" \"pathreel {}\" \"User Commands\"\n.SH NAME\npathreel \\- {}\n"
      ".SH SYNOPSIS\n.B pathreel\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n"
      "A scenario is a few lines of YAML: a grid, a graph, real streets or a sliding puzzle, and\n"
      "a lineup of algorithms. pathreel records every step of each search in a trace, and draws\n"
      "the trace as videos, stills, worksheets or a page to step through.\n"
      ".PP\n{}\n.SH COMMANDS\n",
      version(), roff(program_summary), roff(about_inputs));
  for (const Command& command : commands()) {
    page += fmt::format(".SS {} {}\n{}. For example:\n.PP\n.RS\n.EX\n{}\n.EE\n.RE\n", command.name,
                        roff(command.operands), roff(command.summary), roff(command.example));
    for (const Flag& flag : command.flags) {
      page += fmt::format(".TP\n\\fB{}{}{}\\fR \\fI{}\\fR\n\\&{}.\n", roff(flag.letter),
                          flag.letter.empty() ? "" : ", ", roff(flag.name), roff(flag.value),
                          roff(flag.help));
    }
  }
  return page +
         ".SH EXIT STATUS\n.TP\n0\nDone. \"No path\" is a result.\n"
         ".TP\n1\nThe work failed, or a comparison differs.\n.TP\n2\nBad usage or input.\n"
         ".TP\n129, 130, 143, 152\nInterrupted.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns off colour on the terminal.\n"
         ".TP\n.B XDG_CACHE_HOME\nWhere spoken lines are kept; by default\n.IR \\(ti/.cache .\n"
         ".SH SEE ALSO\nThe guides and references in\n.IR /usr/share/doc/pathreel .\n";
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format("{} ", command.name);
    cases += fmt::format("    {}) words='", command.name);
    for (const Flag& flag : command.flags) {
      cases += fmt::format("{} ", flag.name);
    }
    cases += fmt::format("--help' choices='{}' ;;\n", fmt::join(command.choices, " "));
  }
  return fmt::format(R"(_pathreel() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words='' choices=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $word != -* ]] && ((COMP_CWORD == 2)); then
    words=$choices
  elif [[ $word != -* ]]; then
    words=
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _pathreel pathreel
)",
                     cases, names);
}

std::string zsh_value(std::string_view value) {
  if (value.empty()) {
    return "";
  }
  const bool is_path = value == "FILE" || value == "FOLDER" || value == "SCENARIO";
  return fmt::format(":{}:{}", value, is_path ? "_files" : " ");
}

std::string zsh_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format(" {}", command.name);
    cases += fmt::format("  {}) _arguments", command.name);
    for (const Flag& flag : command.flags) {
      for (const std::string_view name : {flag.name, flag.letter}) {
        if (!name.empty()) {
          cases += fmt::format(" '{}{}{}'", flag.repeats ? "*" : "", name, zsh_value(flag.value));
        }
      }
    }
    cases += command.choices.empty()
                 ? " '*:file:_files' ;;\n"
                 : fmt::format(" ':name:({})' ;;\n", fmt::join(command.choices, " "));
  }
  return fmt::format(
      "#compdef pathreel\nif ((CURRENT == 2)); then\n  compadd{}\n  return\nfi\n"
      "shift words\n((CURRENT--))\ncase $words[1] in\n{}esac\n",
      names, cases);
}

}  // namespace
}  // namespace pathreel::cli

int main(int argc, char** argv) try {
  using namespace pathreel;
  const std::filesystem::path share = argc == 2 ? argv[1] : "share";
  write_file(share / "man/man1/pathreel.1", cli::manual_page());
  write_file(share / "bash-completion/completions/pathreel", cli::bash_completion());
  write_file(share / "zsh/vendor-completions/_pathreel", cli::zsh_completion());
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
