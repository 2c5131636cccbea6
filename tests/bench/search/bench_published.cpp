// Every row of the Moving AI sets and every board of Korf's that lists a count. The tests take a
// sample of each.

#include <fmt/format.h>

#include <limits>

#include "published.hpp"

namespace {

bool report(std::string_view what, const pathreel::test::Agreement& agreement) {
  for (const std::string& fault : agreement.faults) {
    fmt::print("{}\n", fault);
  }
  fmt::print("{} {} compared, {} faults\n", agreement.compared, what, agreement.faults.size());
  return agreement.compared > 0 && agreement.faults.empty();
}

}  // namespace

int main(int count, char** arguments) {
  using namespace pathreel::test;
  if (count != 2 || !std::filesystem::is_directory(arguments[1])) {
    fmt::print(stderr, "usage: bench_published FOLDER, the folder of public test data\n");
    return 2;
  }
  const std::filesystem::path data = arguments[1];
  const bool korf = report("Korf boards", check_korf(data / "puzzles/korf100.tsv",
                                                     std::numeric_limits<std::int64_t>::max()));
  const bool moving_ai = report("Moving AI rows", check_moving_ai(data / "movingai", 0));
  return korf && moving_ai ? 0 : 1;
}
