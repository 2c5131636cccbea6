#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "layouts/explain/band.hpp"
#include "layouts/explain/desk.hpp"
#include "layouts/explain/painters.hpp"
#include "layouts/explain/speech.hpp"
#include "paint/card.hpp"
#include "paint/entries.hpp"
#include "paint/header.hpp"
#include "paint/labels.hpp"
#include "paint/text.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

std::string explain_subtitle(const Stage& stage) {
  if (stage.scene.panels.size() > 1) {
    return describe_world(stage);
  }
  const std::string& rule = panel_run(stage, 0)->method.rule;
  return fmt::format("{}{}{} · {}", panel_label(stage, 0), rule.empty() ? "" : ": ", rule,
                     describe_world(stage));
}

/// The `index`th of `count` equal parts, across or down.
Rect equal_part(Rect area, int index, int count, int gap, bool across) {
  int& start = across ? area.x : area.y;
  int& length = across ? area.width : area.height;
  length = (length - (count - 1) * gap) / count;
  start += index * (length + gap);
  return area;
}

class ExplainPainter final : public ScenePainter {
 public:
  explicit ExplainPainter(const Stage& stage)
      : stage_(stage),
        header_(stage, stage.area, explain_subtitle(stage), Clock{longest_run(stage)}),
        count_(static_cast<int>(stage.scene.panels.size())),
        across_(stage.area.width >= stage.area.height) {
    const int gap = stage.metrics.gap;
    Rect area = header_.below();
    if (area.height >= 26 * stage.metrics.small) {
      std::vector<LegendItem> items;
      for (std::size_t panel = 0; panel < stage.scene.panels.size(); ++panel) {
        merge_legend(items, make_world_view(stage, panel, area, {.explain = true})->legend());
      }
      area = legend_.emplace(stage, std::move(items), area, across_ ? 1 : 2).above();
    }
    const int height = std::max(words_height(stage, area.width), captions_height(area));
    words_ = {area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    for (int panel = 0; panel < count_; ++panel) {
      Rect part = equal_part(area, panel, count_, 2 * gap, across_);
      part = count_ > 1 ? add_label(static_cast<std::size_t>(panel), part) : part;
      if (std::min(part.width, part.height) < 4 * stage.metrics.small) {
        throw InputError(stage.scene.where,
                         fmt::format("a {} × {} frame is too small for the explain layout; use a "
                                     "larger size",
                                     stage.storyboard.size.width, stage.storyboard.size.height));
      }
      desks_.push_back(std::make_unique<Desk>(stage, panel, part));
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    header_.paint(picture, moment.step, keeps_secret(moment));
    for (const canvas::Shape& label : labels_) {
      picture.add(label);
    }
    for (const std::unique_ptr<Desk>& desk : desks_) {
      desk->paint(picture, moment);
    }
    if (!moment.say.empty() || moment.question) {
      paint_band(picture, stage_, words_, moment);
    } else if (moment.panels.front().caption == moment.panels.back().caption) {
      paint_caption(picture, words_, moment.panels.front().caption);
    } else {
      for (int panel = 0; panel < count_; ++panel) {
        const std::string& caption = moment.panels[panel].caption;
        const bool named = !across_ && !caption.empty();
        paint_caption(picture, caption_card(words_, panel),
                      named ? panel_label(stage_, panel) + ": " + caption : caption);
      }
    }
    if (legend_) {
      legend_->paint(picture, keeps_secret(moment));
    }
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    return desks_.front()->view().key_colors();
  }

 private:
  [[nodiscard]] Rect caption_card(Rect words, int panel) const {
    const int gap = stage_.metrics.gap;
    return equal_part(words, panel, count_, across_ ? 2 * gap : gap / 2, across_);
  }
  [[nodiscard]] Rect caption_box(Rect card) const {
    return card.inset(stage_.metrics.gap * 3 / 2, stage_.metrics.gap * 3 / 4);
  }

  /// Settles the captions' size, at which the longest takes about a seventh of the area.
  int captions_height(Rect area) {
    // The still of a step may have a caption that the film never shows.
    const std::string typical =
        "Expand (10, 10): 4 cells tie at f = 14; its h = 9 is the lowest. (10, 11) and (11, 10) "
        "join with f = 16 and 14.";
    std::string longest = stage_.texts.longest_caption;
    longest = longest.size() > typical.size() ? longest : typical;
    longest += count_ > 1 && !across_ ? panel_label(stage_, 0) + panel_label(stage_, 1) : "";
    const Rect box = caption_box(caption_card({0, 0, area.width, 0}, 0));
    const auto height = [&] {
      const int text = stage_.type.measure(longest, caption_font_, box.width).height;
      const int card = text + 2 * caption_box({}).y;
      return across_ ? card : count_ * (card + stage_.metrics.gap / 2);
    };
    caption_font_ = {speech_size(stage_), canvas::Weight::medium};
    while (caption_font_.size > stage_.metrics.small && height() > area.height / 7) {
      --caption_font_.size;
    }
    return height() + height() % 2;
  }

  void paint_caption(canvas::Picture& picture, Rect card, const std::string& caption) const {
    picture.add(card_box(stage_, card));
    if (!caption.empty()) {
      picture.add(
          balanced(stage_, fit_text(stage_, caption, caption_box(card),
                                    {caption_font_, stage_.theme.text, canvas::Align::centre, 0})));
    }
  }

  /// Returns what is left below the label.
  Rect add_label(std::size_t panel, Rect part) {
    const canvas::Font bold{stage_.metrics.heading, canvas::Weight::bold};
    const canvas::Font plain{stage_.metrics.body, canvas::Weight::medium};
    const int height = stage_.type.line_height(bold);
    const int left = part.x + bold.size;
    const int baseline = part.y + stage_.type.baseline(bold);
    const std::string label =
        Label(stage_, panel_labels(stage_), panel).cut_to(part.right() - left, bold);
    labels_.emplace_back(canvas::Circle{{part.x + bold.size * 0.35, baseline - bold.size * 0.36},
                                        bold.size * 0.27,
                                        entry_color(stage_, panel)});
    labels_.emplace_back(on_baseline(stage_, label, {left, baseline}, bold, stage_.theme.text));
    const std::string& rule = panel_run(stage_, panel)->method.rule;
    const int beside = left + text_width(stage_, label, bold) + plain.size / 2;
    if (beside + text_width(stage_, rule, plain) <= part.right()) {
      labels_.emplace_back(
          on_baseline(stage_, rule, {beside, baseline}, plain, stage_.theme.muted));
    }
    const int taken = height + stage_.metrics.gap / 2;
    return {part.x, part.y + taken, part.width, part.height - taken};
  }

  const Stage& stage_;
  Header header_;
  int count_;
  bool across_;
  std::optional<Legend> legend_;
  Rect words_;
  canvas::Font caption_font_;
  std::vector<canvas::Shape> labels_;
  std::vector<std::unique_ptr<Desk>> desks_;
};

}  // namespace

std::unique_ptr<ScenePainter> make_explain_painter(const Stage& stage) {
  return std::make_unique<ExplainPainter>(stage);
}

}  // namespace pathreel::paint
