#pragma once

#include "analysis/exports/posthoc.hpp"
#include "analysis/exports/steps_csv.hpp"

namespace pathreel::audit {
using namespace exports;
}
