#include "base/interrupt.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  pathreel::catch_interrupts();
  return pathreel::cli::run_program({argv + 1, argv + argc});
}
