#pragma once

#include <cmath>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::paint::graphs {

using canvas::Vec;
using Polyline = std::vector<Vec>;

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec at_angle(double angle) { return {std::cos(angle), std::sin(angle)}; }
/// A quarter turn.
inline Vec sideways(Vec a) { return {-a.y, a.x}; }
/// Rightwards for a vector without length.
inline Vec unit(Vec a) { return length(a) > 0 ? a * (1 / length(a)) : Vec{1, 0}; }

inline Vec centre_of(Rect box) { return {box.x + box.width / 2.0, box.y + box.height / 2.0}; }
Rect box_around(Vec centre, Size size);
/// The box of this size that lies in `direction` from `centre`, `clearance` away at its nearest.
Rect box_beside(Vec centre, double clearance, Vec direction, Size size);

double distance_to(Vec point, Vec from, Vec to);
double distance_to(Vec point, const Polyline& line);
double distance_to(Vec point, Rect box);
/// Whether two segments cross at a point that is an end of neither.
bool segments_cross(Vec a, Vec b, Vec c, Vec d);
bool passes_through(const Polyline& line, Rect box);

double length(const Polyline& line);
Rect bounds_of(const Polyline& line);
/// A line of two or more points, from `skipped` pixels after its start.
Polyline without_start(const Polyline& line, double skipped);
/// A line of two or more points, up to where it comes within `radius` of `centre` for good.
Polyline stopped_short(Polyline line, Vec centre, double radius);
/// The line moved to one side.
Polyline shifted(const Polyline& line, double offset);

}  // namespace pathreel::paint::graphs
