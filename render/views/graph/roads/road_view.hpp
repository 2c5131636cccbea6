#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "paint/node_colors.hpp"
#include "views/graph/roads/map_camera.hpp"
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
  [[nodiscard]] bool shows_part(const timeline::Moment& moment) const override;
  [[nodiscard]] const trace::Replay* replay() const override {
    return shades_ ? shades_->replay() : nullptr;
  }
  [[nodiscard]] std::optional<Vec> place_of(trace::Node node) const override;
  [[nodiscard]] std::vector<LegendItem> legend() const override;
  [[nodiscard]] std::vector<Color> key_colors() const override;

 private:
  /// What no search changes in one view of the map.
  struct Layers {
    Layers(const RoadView& view, const MapProjection& projection);

    StreetMap map;
    canvas::Picture under;
    canvas::Picture over;
    /// For each panel of the scene that it shows, from the goal back.
    std::vector<Polyline> routes;
  };

  [[nodiscard]] bool has_camera() const;
  /// From 0 for the overview to 1 for the camera's close-up.
  [[nodiscard]] double closeness(const timeline::Moment& moment) const;
  /// Points `painted_` at the view that the moment needs, and returns whether that is at rest.
  bool choose_layers(const timeline::Moment& moment);
  void add_frontier(canvas::Picture& picture, bool spent) const;
  void add_routes(canvas::Picture& picture, const timeline::Moment& moment) const;

  const SceneContext& context_;
  std::size_t panel_;
  const worlds::Graph& graph_;
  Rect area_;
  bool explain_;
  const trace::Run* run_;  ///< Null where the view shows no run, or several.
  NodeColors colors_;
  Color water_;
  std::vector<Color> palette_;  ///< By shade.

  // These are worked out when the view first paints.
  std::optional<Layers> overview_;
  std::optional<StreetShades> shades_;
  std::optional<MapCamera> camera_;
  std::optional<Layers> close_up_;
  const Layers* painted_ = nullptr;
};

}  // namespace pathreel::paint::graphs
