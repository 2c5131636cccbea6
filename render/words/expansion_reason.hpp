#pragma once

#include <span>
#include <string>

#include "trace/replay.hpp"
#include "words/caption_text.hpp"
#include "words/step_changes.hpp"

namespace pathreel::words {

/// "f = 16 and 14": the values that the method goes by. Empty if it goes by none.
std::string shared_value(const trace::World& world, const trace::Method& method,
                         std::span<const StepChange> changes);

/// How many of a heap's nodes share the leading value of the next one out; 0 for other frontiers.
std::size_t count_tied(std::span<const trace::Event* const> frontier, const trace::Method& method);

/// Adds the sentence that says which node is expanded, and why if the frontier bears a reason out.
/// `replay` stands just before the expansion.
void tell_expansion(CaptionText& text, const trace::Event& expansion, const trace::World& world,
                    const trace::Method& method, const trace::Replay& replay);

}  // namespace pathreel::words
