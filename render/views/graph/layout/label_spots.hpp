#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "views/graph/layout/links.hpp"

namespace pathreel::paint::graphs {

/// Finds each label a spot where it touches no node and no other label, and where possible no edge.
class LabelSpots {
 public:
  /// `air` is the least space round a label.
  LabelSpots(std::span<const Vec> centres, double radius, std::span<const Link> links, Rect bounds,
             int air);

  // Labels are numbered as they are added.

  void add_beside_node(std::size_t node, Size size);
  /// A round badge that overlaps the node's rim.
  void add_on_rim(std::size_t node, int diameter);
  /// On the link where enough of it stays in sight, and otherwise beside it. `head` is the length
  /// of its arrowhead.
  void add_on_link(std::size_t link, Size size, double head);

  struct Chosen {
    std::vector<Rect> boxes;
    int crossed = 0;  ///< How many of them lie on an edge that is not their own.
  };
  /// Empty if some label must touch a node or another label.
  [[nodiscard]] std::optional<Chosen> choose() const;
  /// How far a label can move towards a point, up to `most`, and meet no other label and no edge.
  [[nodiscard]] Point pull(const Chosen& chosen, std::size_t label, Vec towards, double most) const;

 private:
  struct Option {
    Rect box;
    double penalty = 0;
    bool crossed = false;
    bool of_node = false;  ///< Two of these close together would read as one.
  };

  /// Keeps those of a label's options that are free of nodes, and adds the penalty for edges.
  void add_label(const std::vector<Option>& options, std::optional<std::size_t> own_node,
                 std::optional<std::size_t> own_link, bool on_rim);
  [[nodiscard]] std::vector<std::vector<std::size_t>> rivals() const;

  std::span<const Vec> centres_;
  double radius_;
  std::span<const Link> links_;
  std::vector<Rect> link_bounds_;
  Rect bounds_;
  int air_;
  std::vector<std::vector<Option>> labels_;
};

}  // namespace pathreel::paint::graphs
