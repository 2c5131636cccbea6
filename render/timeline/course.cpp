#include "timeline/course.hpp"

#include <algorithm>

namespace pathreel::timeline {
namespace {

class SearchCourse final : public Course {
 public:
  explicit SearchCourse(std::span<const Track> tracks) : tracks_(tracks) {}

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return tracks_[panel].steps();
  }
  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    return tracks_[panel].after(static_cast<std::int64_t>(tick));
  }

 private:
  std::span<const Track> tracks_;
};

class CarvingCourse final : public Course {
 public:
  explicit CarvingCourse(std::span<const Track> tracks) : tracks_(tracks) {}

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return static_cast<std::int64_t>(tracks_[panel].carvings());
  }
  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    Position position;
    position.step = std::min(finish(panel), static_cast<std::int64_t>(tick));
    position.finished = position.step == finish(panel);
    if (finish(panel) > 0) {
      position.carved = static_cast<std::size_t>(position.step);
    }
    return position;
  }

 private:
  std::span<const Track> tracks_;
};

}  // namespace

std::unique_ptr<Course> search_course(std::span<const Track> tracks) {
  return std::make_unique<SearchCourse>(tracks);
}

std::unique_ptr<Course> carving_course(std::span<const Track> tracks) {
  return std::make_unique<CarvingCourse>(tracks);
}

}  // namespace pathreel::timeline
