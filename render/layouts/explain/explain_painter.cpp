#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "language/phrase.hpp"
#include "layouts/explain/explain_panel.hpp"
#include "layouts/parts/cue_band.hpp"
#include "layouts/parts/header_footer.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/card.hpp"
#include "paint/entry_label.hpp"
#include "paint/lit_names.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"
#include "words/cell_names.hpp"

namespace pathreel::paint {
namespace {

std::string explain_subtitle(const SceneContext& context) {
  if (context.scene.panels.size() > 1) {
    return describe_world(context);
  }
  // The label is the title of a scene that has none, and is not said twice.
  const std::string label = panel_label(context, 0);
  const std::string& title =
      context.texts.title.empty() ? context.storyboard.title : context.texts.title;
  const bool heads_frame = (title.empty() || title == label) && !context.scene.no_title &&
                           !context.scene.look.hides(story::Part::title);
  std::string words = translated(panel_run(context, 0)->method.rule);
  if (!heads_frame) {
    words = words.empty() ? label : phrase("explain.labelled", {{"label", label}, {"text", words}});
  }
  return words + (words.empty() ? "" : " · ") + describe_world(context);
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
  explicit ExplainPainter(const SceneContext& context)
      : context_(context),
        header_(context, context.area, explain_subtitle(context), StepCounter{longest_run(context)},
                lineup_title(context)),
        count_(static_cast<int>(context.scene.panels.size())),
        across_(context.area.width >= context.area.height) {
    const bool roomy = header_.below().height >= 26 * context.metrics.small;
    arrange(roomy);
    // The figures on a world matter more than the legend that explains it.
    if (roomy && lacks_labels()) {
      arrange(false);
      if (lacks_labels()) {
        arrange(true);
      }
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    const words::CellNamesScope cell_names(context_.scene.look);
    header_.paint(picture, moment.step, hides_results(moment));
    for (const canvas::Shape& label : labels_) {
      picture.add(label);
    }
    for (const std::unique_ptr<ExplainPanel>& panel : panels_) {
      panel->paint(picture, moment);
    }
    if (!moment.say.empty() || moment.question) {
      paint_band(picture, context_, words_, moment);
    } else if (has_captions()) {
      paint_captions(picture, moment);
    }
    if (legend_) {
      legend_->paint(picture, hides_results(moment));
    }
  }

  [[nodiscard]] std::vector<Rect> world_areas() const override {
    std::vector<Rect> areas(panels_.size());
    std::ranges::transform(panels_, areas.begin(), &ExplainPanel::world_area);
    return areas;
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    return panels_.front()->view().key_colors();
  }

 private:
  void arrange(bool with_legend) {
    const int gap = context_.metrics.gap;
    Rect area = header_.below();
    legend_.reset();
    labels_.clear();
    panels_.clear();
    if (with_legend) {
      std::vector<LegendItem> items;
      for (std::size_t panel = 0; panel < context_.scene.panels.size(); ++panel) {
        merge_legend(items, make_world_view(context_, panel, area, {.explain = true})->legend());
      }
      area = legend_.emplace(context_, std::move(items), area, legend_rows()).above();
    }
    const int height =
        std::max(words_height(context_, area.width), has_captions() ? captions_height(area) : 0);
    words_ = {area.x, area.bottom() - height, area.width, height};
    area.height -= height > 0 ? height + gap : 0;
    for (int panel = 0; panel < count_; ++panel) {
      Rect part = equal_part(area, panel, count_, 2 * gap, across_);
      part = count_ > 1 ? add_label(static_cast<std::size_t>(panel), part) : part;
      if (std::min(part.width, part.height) < 4 * context_.metrics.small) {
        throw InputError(
            context_.scene.where,
            fmt::format("a {} frame is too small for the explain layout; use a "
                        "larger size{}",
                        frame_in_words(context_.storyboard),
                        context_.scene.look.text_scale > 1 ? ", or lower look.text_scale" : ""));
      }
      panels_.push_back(std::make_unique<ExplainPanel>(context_, panel, part));
    }
    if (legend_) {
      settle_legend(header_.below());
    }
  }

  [[nodiscard]] bool lacks_labels() const {
    return std::ranges::any_of(
        panels_, [](const auto& panel) { return panel->view().label_shortfall() >= 1; });
  }

  [[nodiscard]] int legend_rows() const { return across_ ? 1 : 2; }

  /// The legend's room was set aside before the views had their sizes, which decide what they show.
  void settle_legend(Rect area) {
    std::vector<LegendItem> items;
    for (const std::unique_ptr<ExplainPanel>& panel : panels_) {
      merge_legend(items, panel->view().legend());
    }
    Legend legend(context_, std::move(items), area, legend_rows());
    if (legend.above().height >= legend_->above().height) {
      legend_ = std::move(legend);
    }
  }

  [[nodiscard]] Rect caption_card(Rect words, int panel) const {
    const int gap = context_.metrics.gap;
    return equal_part(words, panel, count_, across_ ? 2 * gap : gap / 2, across_);
  }
  [[nodiscard]] Rect caption_box(Rect card) const {
    return card.inset(context_.metrics.gap * 3 / 2, context_.metrics.gap * 3 / 4);
  }

  /// Settles the captions' size, at which the longest takes about a seventh of the area.
  int captions_height(Rect area) {
    // The still of a step may have a caption that the film never shows.
    const std::string typical =
        phrase("caption.expand.tie_closest",
               {{"node", "(10, 10)"}, {"value", "f = 14"}, {"other", "h = 9"}}) +
        " " +
        phrase("caption.add_valued",
               {{"nodes", "(10, 11), (11, 10)"}, {"frontier", ""}, {"value", "f = 16, 14"}});
    std::string longest = context_.texts.longest_caption;
    longest = longest.size() > typical.size() ? longest : typical;
    longest += count_ > 1 && !across_ ? panel_label(context_, 0) + panel_label(context_, 1) : "";
    const Rect box = caption_box(caption_card({0, 0, area.width, 0}, 0));
    const auto height = [&] {
      const int text = context_.type.measure(longest, caption_font_, box.width).height;
      const int card = text + 2 * caption_box({}).y;
      return across_ ? card : count_ * (card + context_.metrics.gap / 2);
    };
    caption_font_ = {speech_size(context_), canvas::Weight::medium};
    while (caption_font_.size > context_.metrics.small && height() > area.height / 7) {
      --caption_font_.size;
    }
    return height() + height() % 2;
  }

  [[nodiscard]] bool has_captions() const {
    return !context_.scene.look.hides(story::Part::caption);
  }

  void paint_captions(canvas::Picture& picture, const timeline::Moment& moment) const {
    if (moment.panels.front().caption == moment.panels.back().caption) {
      paint_caption(picture, words_, moment, 0);
    } else {
      for (int panel = 0; panel < count_; ++panel) {
        paint_caption(picture, caption_card(words_, panel), moment, panel,
                      across_ ? "" : panel_label(context_, panel));
      }
    }
  }

  /// What follows from an expansion begins a line of its own, where the card has the room.
  [[nodiscard]] canvas::Text caption_text(std::string words, std::size_t lead_end, Rect box) const {
    if (lead_end > 0 && lead_end < words.size()) {
      // A lead that wraps would leave a stray word or two on a line of their own.
      const bool wraps = text_width(context_, words.substr(0, lead_end), caption_font_) > box.width;
      words[lead_end] = '\n';
      if (wraps || context_.type.measure(words, caption_font_, box.width).height > box.height) {
        words[lead_end] = ' ';
      }
    }
    return balanced(context_,
                    fit_text(context_, words, box,
                             {caption_font_, context_.theme.text, canvas::Align::centre, 0}));
  }

  void paint_caption(canvas::Picture& picture, Rect card, const timeline::Moment& moment,
                     std::size_t panel, const std::string& label = "") const {
    picture.add(card_box(context_, card));
    const timeline::Position& position = moment.panels[panel];
    if (position.caption.empty()) {
      return;
    }
    const std::string prefix =
        label.empty() ? "" : phrase("explain.labelled", {{"label", label}, {"text", ""}});
    const std::size_t lead_end = position.lead_end > 0 ? prefix.size() + position.lead_end : 0;
    canvas::Text text = caption_text(prefix + position.caption, lead_end, caption_box(card));
    std::vector<words::Mention> mentions = position.mentions;
    if (position.finished) {
      const bool found = panel_run(context_, panel)->result.found();
      mentions = with_current_as(mentions,
                                 found ? words::MentionRole::on_path : words::MentionRole::other);
    }
    if (position.lead_only && lead_end > 0 && lead_end < text.text.size()) {
      // The rest keeps its room in the card's colour, so that nothing shifts when it appears.
      text.tints.push_back({lead_end, text.text.size(), context_.theme.panel});
      std::erase_if(mentions,
                    [&](const words::Mention& name) { return name.end > position.lead_end; });
    }
    picture.add(
        with_names_lit(text, mentions, context_.theme, context_.theme.panel, prefix.size()));
  }

  /// Returns what is left below the label.
  Rect add_label(std::size_t panel, Rect part) {
    const canvas::Font bold{context_.metrics.heading, canvas::Weight::bold};
    const canvas::Font plain{context_.metrics.body, canvas::Weight::medium};
    const int height = context_.type.line_height(bold);
    const int left = part.x + bold.size;
    const int baseline = part.y + context_.type.baseline(bold);
    const std::string label =
        Label(context_, panel_labels(context_), panel).cut_to(part.right() - left, bold);
    labels_.emplace_back(canvas::Circle{{part.x + bold.size * 0.35, baseline - bold.size * 0.36},
                                        bold.size * 0.27,
                                        entry_color(context_, panel)});
    labels_.emplace_back(on_baseline(context_, label, {left, baseline}, bold, context_.theme.text));
    const std::string rule = translated(panel_run(context_, panel)->method.rule);
    const int beside = left + text_width(context_, label, bold) + plain.size / 2;
    if (beside + text_width(context_, rule, plain) <= part.right()) {
      labels_.emplace_back(
          on_baseline(context_, rule, {beside, baseline}, plain, context_.theme.muted));
    }
    const int taken = height + context_.metrics.gap / 2;
    return {part.x, part.y + taken, part.width, part.height - taken};
  }

  const SceneContext& context_;
  Header header_;
  int count_;
  bool across_;
  std::optional<Legend> legend_;
  Rect words_;
  canvas::Font caption_font_;
  std::vector<canvas::Shape> labels_;
  std::vector<std::unique_ptr<ExplainPanel>> panels_;
};

}  // namespace

std::unique_ptr<ScenePainter> make_explain_painter(const SceneContext& context) {
  return std::make_unique<ExplainPainter>(context);
}

}  // namespace pathreel::paint
