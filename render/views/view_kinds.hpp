#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "views/world_view.hpp"

namespace pathreel::paint {

/// What a view makes of an area.
struct ViewSize {
  Size filled;
  Size useful;  ///< The part of that which makes the picture better. Layouts compare by this.
};

/// How many nodes across and down an explained world wants in view, with its rulers.
struct NodesInView {
  double across = 1;
  double down = 1;
};

/// A column of the frontier's table that says which node a row is about.
struct NodeColumn {
  std::string heading;
  std::string widest;  ///< No text in the column is wider.
  int rank = 0;        ///< Where room is short, the highest goes first. Rank 0 stays.
  std::function<std::string(trace::Node)> text;
};

/// The least size of a number in a world on paper: a little over 5 points.
inline constexpr int least_paper_text = 11;

/// How a whole world fits on paper.
struct PaperFit {
  int text_size = 0;  ///< Of its numbers, up to the scene's small type.
  int height = 0;
};

/// What layouts ask about one kind of world. Each kind fills this in under its own folder, and has
/// a row in `view_kinds.cpp`. A member without a default is required.
struct ViewKind {
  std::unique_ptr<WorldView> (*make_view)(const SceneContext&, std::size_t panel, Rect area,
                                          ViewOptions);
  /// The first panel's world in a line: "20 × 20 weighted grid · seed 42 · four directions".
  std::string (*describe)(const SceneContext&);

  /// For the race and bare layouts, which ask about many sizes.
  ViewSize (*size_in)(const SceneContext&, std::size_t panel, Size area);
  /// The view has lines of text, which must line up with those of its card.
  bool has_text_lines = false;
  /// How many different nodes among these hold a coin. Null if none ever does.
  std::int64_t (*coins_on)(const trace::World&, std::span<const trace::Node>) = nullptr;
  /// Whether the cost of a walk may have decimals on the way. Null if no agent ever walks.
  bool (*walks_in_fractions)(const trace::World&) = nullptr;

  NodesInView (*nodes_in_view)(const trace::World&);
  /// The first column is the node's name.
  std::vector<NodeColumn> (*node_columns)(const trace::World&, const trace::Run&);
  /// Whether it has so few nodes that a search tree or a table of them all suits it without being
  /// asked for. Null if its nodes have no names of their own.
  bool (*has_few_names)(const trace::World&) = nullptr;

  /// A node as a student writes it in a table of steps, with its value unless that is empty.
  std::string (*written_node)(const trace::World&, const trace::Run&, trace::Node,
                              const std::string& value);
  /// A sentence that gives a worksheet's start and goal; empty if the picture must do that.
  std::string (*ends_sentence)(const trace::World&);
  /// What a student must know of moves, costs and h, in sentences. Empty ones are left out.
  std::vector<std::string> (*rules)(const trace::World&, const trace::Method&);
  /// How `room` holds the whole world with legible numbers, if it can.
  std::optional<PaperFit> (*fit_on_paper)(const SceneContext&, std::size_t panel, Size room);
  /// The part that some steps need. This and the next are null if the view is always whole.
  std::unique_ptr<WorldPart> (*make_part)(const SceneContext&, std::size_t panel,
                                          story::StepRange) = nullptr;
  /// A sentence that tells the reader that a picture leaves some of the world out.
  std::string (*part_sentence)(const trace::World&) = nullptr;
};

const ViewKind& view_kind(const trace::World& world);

/// The view that suits the world of the scene's panel. It is cheap to make until it first paints,
/// so a layout may make one just to ask for its legend.
std::unique_ptr<WorldView> make_world_view(const SceneContext& context, std::size_t panel,
                                           Rect area, ViewOptions options = {});

/// The scene's world in a line, for a subtitle. It is empty for a scene without one.
std::string describe_world(const SceneContext& context);

}  // namespace pathreel::paint
