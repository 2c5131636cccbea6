#include <fcntl.h>
#include <unistd.h>

#include "base/interrupt.hpp"
#include "cli/command_line.hpp"

int main(int argc, char** argv) {
  // If a standard stream is closed, an output would take its number and receive our messages.
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
      return 1;
    }
  }
  pathreel::catch_interrupts();
  return pathreel::cli::run_command_line({argv + 1, argv + argc});
}
