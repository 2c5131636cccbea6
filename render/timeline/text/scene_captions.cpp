#include "timeline/text/scene_captions.hpp"

#include "base/interrupt.hpp"
#include "language/phrase.hpp"

namespace pathreel::timeline {

SceneCaptions::SceneCaptions(const SceneRuns& runs)
    : runs_(&runs), writers_(runs.entries().size()) {}

const std::vector<words::Caption>& SceneCaptions::at(std::int64_t tick) {
  std::vector<words::Caption>& captions = written_[tick];
  for (std::size_t panel = captions.size(); panel < writers_.size(); ++panel) {
    check_interrupt();
    const PanelRun& entry = runs_->entries()[panel];
    if (entry.run == nullptr) {
      captions.emplace_back();
      continue;
    }
    if (!writers_[panel]) {
      writers_[panel].emplace(*entry.world, *entry.run);
    }
    const auto position = [&](std::int64_t at) {
      return at < 0 ? Position{} : runs_->clock().position(panel, static_cast<double>(at));
    };
    const Position before = position(tick - 1);
    const Position after = position(tick);
    captions.push_back(writers_[panel]->describe({.begin = before.events,
                                                  .end = after.events,
                                                  .was_finished = before.finished,
                                                  .finished = after.finished,
                                                  .names_next = entry.names_next(after)}));
  }
  return captions;
}

std::string SceneCaptions::subtitle(const std::vector<words::Caption>& captions) const {
  if (captions.size() > 1 && captions.front().fresh &&
      captions.front().text == captions.back().text) {
    return captions.front().text;
  }
  std::string subtitle;
  for (std::size_t panel = 0; panel < captions.size(); ++panel) {
    if (captions[panel].fresh) {
      subtitle += subtitle.empty() ? "" : "\n";
      subtitle += captions.size() > 1
                      ? phrase("explain.labelled", {{"label", runs_->entries()[panel].label},
                                                    {"text", captions[panel].text}})
                      : captions[panel].text;
    }
  }
  return subtitle;
}

}  // namespace pathreel::timeline
