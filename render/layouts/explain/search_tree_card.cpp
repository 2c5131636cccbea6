#include "layouts/explain/search_tree_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/card.hpp"
#include "paint/gradient_scale.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

constexpr std::size_t most_card_vertices = 2000;

/// A vertex and the edge from its parent.
struct VertexLook {
  Color fill;
  Color rim;
  Color edge;
  bool lit = false;     ///< It is new, or on the path.
  bool struck = false;  ///< It was replaced, dropped or thrown away.
  bool dashed = false;
};

/// One tree at one moment.
class TreeDrawing {
 public:
  TreeDrawing(const SceneContext& context, const trace::Run& run, const SearchTreePlan& plan,
              const NodeColors& colors, const GradientScale& scale, const timeline::Moment& moment,
              const timeline::Position& position)
      : context_(context),
        run_(run),
        plan_(plan),
        colors_(colors),
        scale_(scale),
        position_(position) {
    const std::vector<Vertex>& vertices = plan.tree.vertices;
    born_ = static_cast<std::size_t>(
        std::ranges::lower_bound(vertices, position.events, {}, &Vertex::born) - vertices.begin());
    stage_ = &*std::find_if(plan.stages.begin(), plan.stages.end() - 1,
                            [&](const TreeStage& stage) { return stage.centres.size() >= born_; });
    shown_ = std::min(born_, stage_->centres.size());
    for (std::size_t i = 0; i < shown_ && !position.finished; ++i) {
      if (vertices[i].expanded < position.events && vertices[i].step == position.step) {
        current_ = i;
      }
    }
    calm_ = moment.pace <= most_flashes && !moment.question && !moment.quiz_ahead;
    mark_path();
  }

  [[nodiscard]] std::size_t shown() const { return shown_; }
  [[nodiscard]] bool cut_short() const {
    return shown_ < born_ || (!plan_.tree.whole && position_.events > plan_.tree.end);
  }
  /// The words of the current vertex, where vertices are too small to hold any.
  [[nodiscard]] std::string current_label() const {
    return stage_->boxes.empty() && current_ != never && calm_ ? plan_.label(current_) : "";
  }

  void paint(canvas::Picture& picture) const {
    std::vector<VertexLook> looks;
    looks.reserve(shown_);
    for (std::size_t i = 0; i < shown_; ++i) {
      looks.push_back(look_of(i));
    }
    paint_edges(picture, looks);
    for (std::size_t i = 0; i < shown_; ++i) {
      if (stage_->boxes.empty()) {
        const double radius = stage_->dot_radius * (i == current_ ? 1.3 : 1);
        const bool hollow = radius >= 4 || looks[i].rim.alpha == 0;
        picture.add(canvas::Circle{stage_->centres[i], radius,
                                   hollow ? looks[i].fill : looks[i].rim,
                                   hollow ? looks[i].rim : Color{}, radius / 3});
      } else {
        paint_label(picture, i, looks[i]);
      }
    }
  }

 private:
  /// The path ends at the goal's last vertex that still stands, and where two sides met at two.
  void mark_path() {
    const std::span<const trace::Node> traced = traced_nodes(run_, position_);
    const std::vector<Vertex>& vertices = plan_.tree.vertices;
    const std::vector<trace::Node>& path = run_.result.path;
    on_path_.assign(shown_, false);
    std::vector<bool> follows(shown_);
    std::array<std::size_t, 2> ends{never, never};
    for (std::size_t i = 0; i < shown_ && !traced.empty(); ++i) {
      const Vertex& vertex = vertices[i];
      const auto depth = static_cast<std::size_t>(vertex.depth);
      const bool forward = vertex.event->side == trace::Side::forward;
      follows[i] = depth < path.size() && (vertex.parent < 0 || follows[vertex.parent]) &&
                   vertex.event->node == path[forward ? depth : path.size() - 1 - depth];
      std::size_t& end = ends[forward ? 0 : 1];
      end = follows[i] && (end == never || vertex.depth >= vertices[end].depth) ? i : end;
    }
    for (const std::size_t end : ends) {
      for (int i = end == never ? -1 : static_cast<int>(end); i >= 0; i = vertices[i].parent) {
        on_path_[i] = std::ranges::find(traced, vertices[i].event->node) != traced.end();
      }
    }
  }

  [[nodiscard]] VertexLook look_of(std::size_t index) const {
    const style::Theme& theme = context_.theme;
    const Vertex& vertex = plan_.tree.vertices[index];
    const bool backward = vertex.event->side == trace::Side::backward && run_.method.two_sided;
    const Color waiting = position_.finished ? colors_.spent_frontier : theme.frontier;
    VertexLook look{theme.floor, backward ? theme.backward : waiting, colors_.edge};
    if (vertex.expanded < position_.events) {
      const std::uint8_t level =
          scale_.level(run_.events[vertex.expanded], run_.method, vertex.step, 1);
      look = {index == current_ ? theme.current : colors_.fills[level], colors_.outline,
              colors_.edge};
    }
    if (vertex.event->kind == trace::EventKind::cut) {
      return {colors_.ground, colors_.cut, colors_.cut, false, false, true};
    }
    if (vertex.discarded < position_.events && !on_path_[index]) {
      const bool thrown = vertex.event->kind == trace::EventKind::discard;
      const bool closed = vertex.expanded < position_.events;
      return {closed ? look.fill : colors_.ground,
              thrown ? theme.warning : (stage_->boxes.empty() ? colors_.edge : Color{}),
              thrown ? theme.warning : theme.muted,
              false,
              true,
              true};
    }
    const bool fresh =
        calm_ && current_ != never && vertex.born > plan_.tree.vertices[current_].expanded;
    if (on_path_[index] || fresh) {
      look.rim = fresh ? theme.highlight : theme.path;
      look.lit = fresh || (vertex.parent >= 0 && on_path_[vertex.parent]);
      look.edge = look.lit ? look.rim : look.edge;
      // A pale line needs its casing to be seen on a light card.
      look.edge =
          style::contrast(look.edge, colors_.ground) < 2 && look.lit ? theme.casing : look.edge;
      look.rim = style::contrast(look.rim, colors_.ground) < 2 ? theme.casing : look.rim;
    }
    return look;
  }

  /// Where an edge leaves a vertex on its way to `other`.
  [[nodiscard]] canvas::Vec port(std::size_t index, std::size_t other) const {
    canvas::Vec at = stage_->centres[index];
    if (!stage_->boxes.empty()) {
      const canvas::Vec to = stage_->centres[other];
      const Size box = stage_->boxes[index];
      at.x += stage_->downwards ? 0 : std::copysign(box.width / 2.0, to.x - at.x);
      at.y += stage_->downwards ? std::copysign(box.height / 2.0, to.y - at.y) : 0;
    }
    return at;
  }

  void paint_edges(canvas::Picture& picture, const std::vector<VertexLook>& looks) const {
    const double width = stage_->boxes.empty() ? std::clamp(stage_->dot_radius / 3, 1.0, 2.5)
                                               : std::max(1.5, stage_->text_size / 10.0);
    std::vector<canvas::Lines> pens;
    for (std::size_t i = 0; i < shown_; ++i) {
      if (const int parent = plan_.tree.vertices[i].parent; parent >= 0) {
        const canvas::Lines pen{{},
                                looks[i].edge,
                                looks[i].lit ? 1.7 * width : width,
                                looks[i].dashed ? 2.5 * width : 0};
        auto same = std::ranges::find_if(pens, [&](const canvas::Lines& known) {
          return known.color == pen.color && known.width == pen.width && known.dash == pen.dash;
        });
        same = same == pens.end() ? pens.insert(same, pen) : same;
        same->strokes.push_back({port(parent, i), port(i, parent)});
      }
    }
    std::ranges::stable_sort(pens, {}, &canvas::Lines::width);
    for (canvas::Lines& pen : pens) {
      picture.add(std::move(pen));
    }
  }

  void paint_label(canvas::Picture& picture, std::size_t index, const VertexLook& look) const {
    const int size = stage_->text_size;
    const Size room = stage_->boxes[index];
    const Point middle{static_cast<int>(stage_->centres[index].x),
                       static_cast<int>(stage_->centres[index].y)};
    const bool thin = look.rim == colors_.outline;
    picture.add(canvas::Box{
        {middle.x - room.width / 2, middle.y - room.height / 2, room.width, room.height},
        look.fill,
        size / 3.0,
        look.rim,
        thin ? 1 : std::max(1.5, std::round(size / (look.lit ? 8.0 : 11.0)))});
    const bool quiet = look.fill == colors_.ground && look.dashed;
    const Color ink = quiet ? style::legible(context_.theme.muted, look.fill)
                            : style::ink_on(context_.theme, look.fill);
    const canvas::Font font{size, quiet ? canvas::Weight::medium : canvas::Weight::bold};
    const auto write = [&](const std::string& words, int y) {
      picture.add(on_middle(context_, words, {middle.x, y}, font, ink, canvas::Align::centre));
      if (look.struck) {
        const int reach = text_width(context_, words, font) / 2 + size / 8;
        picture.add(canvas::Box{{middle.x - reach, y, 2 * reach, std::max(1, size / 12)}, ink});
      }
    };
    if (stage_->two_lines) {
      write(plan_.names[index], middle.y - size * 13 / 24);
      write(plan_.values[index], middle.y + size * 13 / 24);
    } else {
      write(plan_.label(index), middle.y);
    }
  }

  const SceneContext& context_;
  const trace::Run& run_;
  const SearchTreePlan& plan_;
  const NodeColors& colors_;
  const GradientScale& scale_;
  const timeline::Position& position_;
  const TreeStage* stage_ = nullptr;
  std::size_t born_ = 0;
  std::size_t shown_ = 0;
  std::size_t current_ = never;
  bool calm_ = false;
  std::vector<bool> on_path_;
};

}  // namespace

SearchTreeCard::SearchTreeCard(const SceneContext& context, std::size_t panel)
    : context_(context),
      panel_(panel),
      run_(*panel_run(context, panel)),
      rows_(context, reading_size(context)),
      colors_(context.theme, context.theme.panel),
      begins_(tree_begins(run_)),
      replay_(panel_world(context, panel), run_) {
  // A larger tree turns to dots in any card.
  constexpr std::size_t judged_vertices = 60;
  const int size = rows_.mono.size;
  const Size tree =
      search_tree_size(context, panel, grow_tree(run_, replay_, begins_.back(), judged_vertices));
  wanted_ = {std::clamp(tree.width + rows_.pad, 16 * size, 29 * size),
             std::clamp(tree.height + rows_.height(0), 10 * size, 18 * size)};
}

Size SearchTreeCard::least_size() const {
  const int size = rows_.mono.size;
  // Unless it was asked for, it is worth its room only with labels.
  return context_.scene.look.search_tree
             ? Size{11 * size, 8 * size}
             : Size{wanted_.width * 2 / 3, std::min(wanted_.height * 9 / 10, 13 * size)};
}

bool SearchTreeCard::suits(Rect card) {
  if (context_.scene.look.search_tree) {
    return true;
  }
  const SearchTreePlan& plan = plan_at(run_.events.size(), card);
  return std::ranges::any_of(plan.stages, [&](const TreeStage& stage) {
    return stage.boxes.size() >= std::min<std::size_t>(plan.names.size(), 10);
  });
}

const SearchTreePlan& SearchTreeCard::plan_at(std::size_t events, Rect card) {
  const int rim = rows_.pad / 3;
  const int title = rows_.pad / 2 + rows_.pitch;
  const Rect box{card.x + rim, card.y + title, card.width - 2 * rim, card.height - title - rim};
  const auto later = std::ranges::lower_bound(begins_, std::max<std::size_t>(events, 1));
  const std::size_t begin = *(later - 1);
  if (!plan_ || plan_->tree.begin != begin || planned_box_ != box) {
    plan_ = plan_search_tree(context_, panel_, grow_tree(run_, replay_, begin, most_card_vertices),
                             box);
    planned_box_ = box;
  }
  return *plan_;
}

void SearchTreeCard::paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) {
  picture.add(card_box(context_, card));
  const timeline::Position position = moment_in_world(context_, moment, panel_).panels[panel_];
  const Rect title{card.x + rows_.pad, card.y + rows_.pad / 2, card.width - 2 * rows_.pad,
                   rows_.pitch};
  if (!position.finished && restarts_would_flash(context_.summaries.of(&run_), moment.pace)) {
    picture.add(fit_text(context_, phrase("tree.too_fast"), card.inset(rows_.pad, rows_.pad),
                         {rows_.heading, context_.theme.muted, canvas::Align::centre, 0}));
    return;
  }
  const TreeDrawing drawing(context_, run_, plan_at(position.events, card), colors_,
                            scale_of(context_, panel_), moment, position);
  drawing.paint(picture);
  const std::string current = drawing.current_label();
  std::string words = phrase("tree.title");
  const std::string longer = drawing.cut_short()
                                 ? phrase("tree.first", {{"count", drawing.shown()}})
                             : current.empty() ? words
                                               : phrase("tree.at", {{"node", current}});
  words = text_width(context_, longer, rows_.heading) <= title.width ? longer : words;
  picture.add(on_middle(context_, context_.type.ellipsize(words, rows_.heading, title.width),
                        {title.x, title.y + title.height / 2}, rows_.heading, context_.theme.text));
}

}  // namespace pathreel::paint
