#include "words/commentary.hpp"

#include "base/interrupt.hpp"

namespace pathreel::timeline {

Commentary::Commentary(const Cast& cast) : cast_(&cast), narrators_(cast.tracks().size()) {}

const std::vector<Caption>& Commentary::at(std::int64_t tick) {
  std::vector<Caption>& captions = written_[tick];
  for (std::size_t panel = captions.size(); panel < narrators_.size(); ++panel) {
    check_interrupt();
    const Track& track = cast_->tracks()[panel];
    if (track.run == nullptr) {
      captions.emplace_back();
      continue;
    }
    if (!narrators_[panel]) {
      narrators_[panel].emplace(track);
    }
    const auto position = [&](std::int64_t at) {
      return at < 0 ? Position{} : cast_->course().position(panel, static_cast<double>(at));
    };
    captions.push_back(narrators_[panel]->describe(position(tick - 1), position(tick)));
  }
  return captions;
}

std::string Commentary::subtitle(const std::vector<Caption>& captions) const {
  if (captions.size() > 1 && captions.front().fresh &&
      captions.front().text == captions.back().text) {
    return captions.front().text;
  }
  std::string subtitle;
  for (std::size_t panel = 0; panel < captions.size(); ++panel) {
    if (captions[panel].fresh) {
      subtitle += subtitle.empty() ? "" : "\n";
      subtitle += captions.size() > 1 ? cast_->tracks()[panel].label + ": " : "";
      subtitle += captions[panel].text;
    }
  }
  return subtitle;
}

}  // namespace pathreel::timeline
