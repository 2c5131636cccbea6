#include "timeline/pacing/scene_lengths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"

namespace pathreel::timeline {
namespace {

std::int64_t nearest_frames(double seconds, double fps) {
  return std::max<std::int64_t>(1, std::llround(seconds * fps));
}

std::int64_t covering_frames(double seconds, double fps) {
  return std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(seconds * fps - 1e-6)));
}

std::int64_t own_frames(const story::Scene& scene, const TimeNeeded& need, double fps) {
  if (scene.duration) {
    return nearest_frames(*scene.duration, fps);
  }
  if (!scene.narration) {
    return covering_frames(need.natural, fps);
  }
  return covering_frames(std::max(scene.narration->seconds, scene.speed ? need.natural : 0), fps);
}

/// The scenes that are stretched or shortened to meet the film's length. Scenes that set no pace
/// are preferred.
std::vector<std::size_t> flexible_scenes(const story::Storyboard& storyboard) {
  std::vector<std::size_t> unpaced;
  std::vector<std::size_t> untimed;
  for (std::size_t index = 0; index < storyboard.scenes.size(); ++index) {
    const story::Scene& scene = storyboard.scenes[index];
    if (!scene.duration) {
      untimed.push_back(index);
      if (!scene.speed && !scene.narration) {
        unpaced.push_back(index);
      }
    }
  }
  return unpaced.empty() ? untimed : unpaced;
}

/// Reading time is given out first, so that a short film hurries searches and not words.
void share_pool(std::int64_t pool, double fps, std::span<const std::size_t> among,
                std::span<const TimeNeeded> needs, std::vector<std::int64_t>& frames) {
  TimeNeeded all;
  for (const std::size_t index : among) {
    all.natural += needs[index].natural;
    all.brisk += needs[index].brisk;
    all.least += needs[index].least;
  }
  const double seconds = static_cast<double>(pool) / fps;
  const auto progress = [&](double low, double high) {
    return high > low ? std::clamp((seconds - low) / (high - low), 0.0, 1.0) : 0.0;
  };
  const auto claim = [&](const TimeNeeded& need) {
    return std::lerp(std::lerp(need.least, need.brisk, progress(all.least, all.brisk)),
                     need.natural, progress(all.brisk, all.natural));
  };
  const double whole = claim(all);
  double sum = 0;
  std::int64_t given = 0;
  auto waiting = static_cast<std::int64_t>(among.size());
  for (const std::size_t index : among) {
    sum += claim(needs[index]);
    const std::int64_t until = std::llround(static_cast<double>(pool) * sum / whole);
    frames[index] = std::clamp<std::int64_t>(until - given, 1, pool - given - --waiting);
    given += frames[index];
  }
}

void meet_length(std::int64_t wanted, const story::Storyboard& storyboard,
                 std::span<const TimeNeeded> needs, std::vector<std::int64_t>& frames,
                 Notices& notices) {
  const std::vector<std::size_t> among = flexible_scenes(storyboard);
  for (const std::size_t index : among) {
    frames[index] = 0;
  }
  const std::int64_t taken = std::accumulate(frames.begin(), frames.end(), std::int64_t{0});
  const auto seconds = [&](std::int64_t count) {
    return short_number(static_cast<double>(count) / storyboard.fps, 2);
  };
  if (among.empty()) {
    if (std::abs(taken - wanted) <= static_cast<std::int64_t>(frames.size()) &&
        frames.back() + wanted > taken) {
      frames.back() += wanted - taken;
    } else if (storyboard.duration) {
      notices.warn(fmt::format("every scene has its own duration, so the film lasts {} s, not {} s",
                               seconds(taken), seconds(wanted)));
    }
    return;
  }
  if (wanted > taken && wanted - taken < std::ssize(among)) {
    throw InputError(
        storyboard.scenes[among.front()].where,
        fmt::format("{} s at {} fps is {}, too few for {}; raise the fps or lengthen "
                    "the film",
                    seconds(wanted - taken), short_number(storyboard.fps),
                    counted(wanted - taken, "frame"), counted(std::ssize(among), "scene")));
  }
  if (wanted <= taken) {
    throw InputError(storyboard.scenes[among.front()].where,
                     fmt::format("no time is left for this scene: the film lasts {} s and other "
                                 "scenes take {} s; lengthen the film or shorten them",
                                 seconds(wanted), seconds(taken)));
  }
  share_pool(wanted - taken, storyboard.fps, among, needs, frames);
}

void warn_if_cut(const std::optional<story::Narration>& narration, std::int64_t frames, double fps,
                 Notices& notices) {
  if (narration && covering_frames(narration->seconds, fps) > frames + 1) {
    notices.warn(fmt::format(
        "the narration {} lasts {} s and is cut off after {} s; lengthen or remove the duration",
        in_quotes(narration->file.filename().string()), short_number(narration->seconds, 1),
        short_number(static_cast<double>(frames) / fps, 1)));
  }
}

}  // namespace

std::vector<std::int64_t> share_frames(const story::Storyboard& storyboard,
                                       std::span<const TimeNeeded> needs, Notices& notices) {
  const double fps = storyboard.fps;
  std::vector<std::int64_t> frames;
  for (std::size_t index = 0; index < needs.size(); ++index) {
    frames.push_back(own_frames(storyboard.scenes[index], needs[index], fps));
  }
  if (storyboard.duration) {
    meet_length(nearest_frames(*storyboard.duration, fps), storyboard, needs, frames, notices);
  } else if (storyboard.narration) {
    meet_length(covering_frames(storyboard.narration->seconds, fps), storyboard, needs, frames,
                notices);
  }
  std::int64_t total = 0;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    total += frames[index];
    if (static_cast<double>(total) / fps > most_seconds + 1) {
      throw InputError(storyboard.scenes[index].where,
                       "the film would last more than 24 hours; raise the speed, give a duration "
                       "or play fewer steps");
    }
    warn_if_cut(storyboard.scenes[index].narration, frames[index], fps, notices);
  }
  warn_if_cut(storyboard.narration, total, fps, notices);
  return frames;
}

}  // namespace pathreel::timeline
