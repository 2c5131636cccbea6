#include <algorithm>

#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "trace/samples.hpp"
#include "views/puzzle/board_readout.hpp"
#include "views/puzzle/puzzle_words.hpp"
#include "views/puzzle/shape/search_shape.hpp"
#include "views/view_kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

Parts parts_for(const SceneContext& context, const trace::Run* run) {
  if (run != nullptr && run->result.outcome == trace::Outcome::unsolvable) {
    return Parts::board_and_reason;
  }
  if (context.scene.look.layout == story::Layout::bare) {
    return Parts::board;
  }
  return run != nullptr && !run->events.empty() ? Parts::all : Parts::board_and_readout;
}

/// The board being expanded beside the shape of the search, and then the solution's tiles as they
/// slide. The bare layout has the board alone.
class PuzzleView final : public WorldView {
 public:
  PuzzleView(const SceneContext& context, std::size_t panel, Rect area, ViewOptions options)
      : context_(&context),
        panel_(panel),
        puzzle_(&worlds::puzzle_of(panel_world(context, panel))),
        run_(panel_run(context, panel)),
        explain_(options.explain),
        parts_(parts_for(context, run_)),
        layout_(
            lay_out(context, *puzzle_, area, parts_, run_ != nullptr && !run_->samples.empty())),
        painter_(context, *puzzle_, {layout_.board.width, layout_.board.height}),
        boards_(*puzzle_, run_, explain_) {
    if (parts_ == Parts::board_and_reason) {
      reason_ = explain_parity(context, *puzzle_, layout_.search);
    }
  }

  [[nodiscard]] Rect bounds() const override {
    return hull(hull(layout_.board, layout_.readout), hull(layout_.search, layout_.notice));
  }

  /// The node being expanded is the large board.
  [[nodiscard]] std::optional<canvas::Vec> place_of(trace::Node /*node*/) const override {
    const Rect board = layout_.board;
    return canvas::Vec{board.x + board.width / 2.0, board.y + board.height / 2.0};
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    const timeline::Position position =
        moment_in_world(*context_, moment, panel_).panels.at(panel_);
    const ShownBoard shown = boards_.at(moment, position);
    const Point corner{layout_.board.x, layout_.board.y};
    painter_.paint(picture, corner, shown.board, shown.style);
    painter_.highlight(picture, corner, points_among(moment.highlights));
    paint_readout(picture, *context_, *puzzle_, layout_, shown);
    if (SearchShape* shape = search_shape()) {
      shape->paint(picture, position);
    }
    if (!layout_.notice.empty() && trace::latest_sample(*run_, position.step) != nullptr) {
      canvas::Text notice = sampling_notice(*context_, layout_.notice, boards_.recorded_steps());
      notice.at.x += layout_.notice.width / 2;
      notice.align = canvas::Align::centre;
      picture.add(std::move(notice));
    }
    if (!moment.question || !moment.question->unanswered) {
      for (const canvas::Text& text : reason_) {
        picture.add(text);
      }
    }
  }

  [[nodiscard]] std::vector<LegendItem> legend() const override {
    std::vector<LegendItem> items{
        swatch_item(phrase("legend.tile_at_home"), tile_color(context_->theme, true))};
    if (explain_ && run_ != nullptr && run_->method.heuristic == "manhattan" &&
        painter_.holds_distances()) {
      items.push_back({phrase("legend.tile_distance"), {}, 0, "", 2});
    }
    if (const SearchShape* shape = search_shape()) {
      merge_legend(items, shape->legend());
    }
    return items;
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    std::vector<Color> colors = count_colors(context_->theme);
    colors.insert(
        colors.begin(),
        {tile_color(context_->theme, true), tile_color(context_->theme, false),
         context_->theme.grid, expanded_color(context_->theme), discarded_color(context_->theme)});
    return colors;
  }

 private:
  /// Made when it is first needed; null if the view has none.
  [[nodiscard]] SearchShape* search_shape() const {
    if (!shape_ && parts_ == Parts::all && !layout_.search.empty()) {
      shape_.emplace(*context_, *puzzle_, *run_, layout_.search, boards_.recorded_steps(),
                     explain_);
    }
    return shape_ ? &*shape_ : nullptr;
  }

  const SceneContext* context_;
  std::size_t panel_;
  const worlds::Puzzle* puzzle_;
  const trace::Run* run_;
  bool explain_;
  Parts parts_;
  PuzzleLayout layout_;
  BoardPainter painter_;
  BoardFinder boards_;
  std::vector<canvas::Text> reason_;
  mutable std::optional<SearchShape> shape_;
};

std::unique_ptr<WorldView> make_puzzle_view(const SceneContext& context, std::size_t panel,
                                            Rect area, ViewOptions options) {
  return std::make_unique<PuzzleView>(context, panel, area, options);
}

/// The view fills any area, but gains little from a long one.
ViewSize puzzle_view_size(const SceneContext& /*context*/, std::size_t /*panel*/, Size area) {
  return {area, {std::min(area.width, area.height * 2), std::min(area.height, area.width * 3 / 2)}};
}

std::optional<PaperFit> fit_puzzle(const SceneContext& context, std::size_t /*panel*/,
                                   Size /*room*/) {
  return PaperFit{context.metrics.small, 21 * context.metrics.small};
}

}  // namespace

extern const ViewKind puzzle_view_kind{
    .make_view = make_puzzle_view,
    .describe = describe_puzzle,
    .size_in = puzzle_view_size,
    .has_text_lines = true,
    .nodes_in_view =
        [](const trace::World&) {
          return NodesInView{12, 8};
        },
    .node_columns = board_columns,
    .written_node = written_board,
    .ends_sentence = puzzle_ends,
    .rules = puzzle_rules,
    .fit_on_paper = fit_puzzle,
};

}  // namespace pathreel::paint::puzzles
