#include "pipeline/failure.hpp"

#include <new>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel::pipeline {

Failure current_failure(const std::string& input) {
  try {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const InputError& error) {
    return {input, error.what(), true, error.diagnostics().front().where.source != nullptr};
  } catch (const std::bad_alloc&) {
    return {input, "out of memory; use a smaller world or frame, a lower budget or fewer --jobs"};
  } catch (const std::exception& error) {
    return {input, printable(error.what())};
  }
}

}  // namespace pathreel::pipeline
