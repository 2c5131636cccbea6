#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("PATHREEL_FUZZ_PARSER");
  pathreel::test::refusal_of(parser != nullptr ? parser : "scenario",
                             {reinterpret_cast<const char*>(data), size});
  return 0;
}
