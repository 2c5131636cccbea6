#include "words/caption_writer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "words/expansion_reason.hpp"
#include "words/step_sentences.hpp"

namespace pathreel::words {

void Caption::shorten() {
  text = brief;
  lead_end = 0;
  mentions = brief_mentions;
  spoiler = std::string::npos;
}

void Caption::cut_spoiler() {
  text.resize(std::min(text.size(), spoiler));
  std::erase_if(mentions, [&](const Mention& mention) { return mention.end > text.size(); });
}

CaptionWriter::CaptionWriter(const trace::World& world, const trace::Run& run)
    : world_(&world), run_(&run), replay_(world, run) {}

void CaptionWriter::describe_expansion(const CaptionSpan& span, CaptionText& text,
                                       Caption& caption) {
  const std::size_t index = replay_.position();
  const trace::Event& expansion = run_->events[index];
  const StepStory story{*world_, *run_, replay_, text};
  if (run_->method.two_sided) {
    text.add(
        phrase(expansion.side == trace::Side::forward ? "caption.forwards" : "caption.backwards"));
  }
  tell_expansion(text, expansion, *world_, run_->method, replay_);
  caption.lead = static_cast<double>(count_characters(text.text()));
  caption.lead_end = text.text().size();
  CaptionText brief(*world_);
  brief.add(phrase("caption.expand", {{"node", brief.name(expansion.node, MentionRole::current)}}));
  caption.brief = brief.text();
  caption.brief_mentions = brief.mentions();

  replay_.seek(index + 1);
  const trace::Event* child = span.names_next ? &run_->events[span.end - 1] : nullptr;
  if (child != nullptr) {
    text.reserve(child->node);
  }
  const StepChanges changes(*run_, replay_, span.end - (child != nullptr ? 1 : 0));
  // A trace may leave out its pushes, and the last step may be cut short.
  const bool whole = span.end < run_->full_events() && run_->result.peak_frontier > 0 &&
                     !changes.has(trace::EventKind::route) &&
                     !world_->is_goal(*run_, expansion.node);
  if (replay_.current() == &expansion && !(span.finished && run_->result.found())) {
    tell_consequences(story, changes, whole);
  }
  if (child != nullptr) {
    caption.spoiler = text.text().size();
    tell_descent(story, expansion, *child);
  } else if (whole && run_->events[span.end].kind == trace::EventKind::iteration) {
    text.add(phrase("caption.round_over"));
  } else if (!span.finished && changes.has(trace::EventKind::route)) {
    text.add(phrase("caption.route"));
  }
}

Caption CaptionWriter::describe(const CaptionSpan& span) {
  std::size_t expansion = span.begin;
  while (expansion < span.end && run_->events[expansion].kind != trace::EventKind::expand) {
    ++expansion;
  }
  Caption caption;
  CaptionText text(*world_);
  if (expansion < span.end) {
    text.reserve(run_->events[expansion].node);
  }
  const StepStory story{*world_, *run_, replay_, text};
  replay_.seek(span.begin);
  tell_preparation(story, StepChanges(*run_, replay_, expansion));
  if (expansion < span.end) {
    describe_expansion(span, text, caption);
  }
  if (span.finished) {
    tell_outcome(story);
  }
  caption.text = text.text();
  caption.mentions = text.mentions();
  caption.fresh = !span.was_finished && !caption.text.empty();
  caption.lead /= static_cast<double>(std::max<std::size_t>(1, count_characters(caption.text)));
  return caption;
}

}  // namespace pathreel::words
