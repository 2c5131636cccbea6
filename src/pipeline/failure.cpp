#include "pipeline/failure.hpp"

#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel::pipeline {
namespace {

std::string without_excerpts(const InputError& error) {
  std::vector<Diagnostic> faults = error.diagnostics();
  for (Diagnostic& fault : faults) {
    if (fault.where.source) {
      fault.where.source = std::make_shared<const Source>(Source{fault.where.source->name, ""});
    }
  }
  return InputError(std::move(faults)).what();
}

Failure failure_of_work(const std::string& input, const std::string& message) {
  return {input, message, false, false, message};
}

}  // namespace

Failure current_failure(const std::string& input) {
  try {
    throw;
  } catch (const Interrupted&) {
    throw;
  } catch (const InputError& error) {
    return {input, error.what(), true, error.diagnostics().front().where.source != nullptr,
            without_excerpts(error)};
  } catch (const std::bad_alloc&) {
    return failure_of_work(
        input, "out of memory; use a smaller world or frame, a lower budget or fewer --jobs");
  } catch (const std::exception& error) {
    return failure_of_work(input, printable(error.what()));
  }
}

}  // namespace pathreel::pipeline
