#pragma once

#include <string>

#include "pipeline/prepared_output.hpp"

namespace pathreel::pipeline {

/// An HTML table with a row for each run that the outputs show, or nothing if they show none.
std::string figures_table(const PreparedOutputs& outputs);

}  // namespace pathreel::pipeline
