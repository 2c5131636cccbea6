#pragma once

#include "pipeline/batch/batch_plan.hpp"

namespace pathreel::pipeline {

/// Gathers the cards that have been written, by any shard, into one static page in the batch's
/// house style, with a section for each folder.
void write_gallery(const BatchPlan& plan, const BatchSettings& settings);

}  // namespace pathreel::pipeline
