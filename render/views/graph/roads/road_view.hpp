#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "paint/node_colors.hpp"
#include "views/graph/roads/street_shades.hpp"
#include "views/world_view.hpp"

namespace pathreel::paint::graphs {

/// A graph with latitudes and longitudes as a map, whose streets take on colour as they are
/// searched.
class RoadView final : public WorldView {
 public:
  RoadView(const SceneContext& context, std::size_t panel, Rect area, ViewOptions options);

  [[nodiscard]] Rect bounds() const override { return area_; }
  void paint(canvas::Picture& picture, const timeline::Moment& moment) override;
  [[nodiscard]] const trace::Replay* replay() const override {
    return layers_ ? layers_->shades.replay() : nullptr;
  }
  [[nodiscard]] std::optional<Vec> place_of(trace::Node node) const override {
    return layers_ && layers_->map.shows(node) ? std::optional(layers_->map.place(node))
                                               : std::nullopt;
  }
  [[nodiscard]] std::vector<LegendItem> legend() const override;
  [[nodiscard]] std::vector<Color> key_colors() const override;

 private:
  /// What is worked out when the view first paints.
  struct Layers {
    explicit Layers(const RoadView& view);

    StreetMap map;
    StreetShades shades;
    canvas::Picture under;
    canvas::Picture over;
    std::vector<Polyline>
        routes;  ///< For each panel of the scene that it shows, from the goal back.
  };

  void add_frontier(canvas::Picture& picture, const StreetMap& map, const StreetShades& shades,
                    bool spent) const;
  void add_routes(canvas::Picture& picture, const Layers& layers,
                  const timeline::Moment& moment) const;

  const SceneContext& context_;
  std::size_t panel_;
  Rect area_;
  bool explain_;
  const trace::Run* run_;  ///< Null where the view shows no run, or several.
  NodeColors colors_;
  Color water_;
  std::vector<Color> palette_;  ///< By shade.
  std::optional<Layers> layers_;
};

}  // namespace pathreel::paint::graphs
