#include "scenario/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"

namespace pathreel::scenario {
namespace {

double bytes_in(const Value& value) {
  auto bytes = static_cast<double>(sizeof(Member) + value.text.size());
  for (const Value& item : value.items) {
    bytes += bytes_in(item);
  }
  for (const Member& member : value.members) {
    bytes += static_cast<double>(member.key.size()) + bytes_in(member.value);
  }
  return bytes;
}

double count_under(const Value& document, std::string_view key) {
  return static_cast<double>(std::max<std::size_t>(under(document, key).items.size(), 1));
}

}  // namespace

Value as_scenario(const Value& document) {
  if (document.is_null()) {
    throw InputError(document.where, "the scenario is empty; start one with 'pathreel new'");
  }
  if (!document.is_map()) {
    const bool glued = document.text.find(':') != std::string::npos;
    throw InputError(document.where,
                     glued ? "a key needs a space after its colon; add one"
                           : "this is not a scenario, which has keys such as 'grid:'; start one "
                             "with 'pathreel new'");
  }
  return normalised(document);
}

void refuse_excess(const Value& document, std::size_t jobs) {
  // Each scene starts from a copy of the top level, and each output from one of the scenes.
  const double world = bytes_in(under(document, "grid"));
  const double scenes = bytes_in(under(document, "scenes"));
  const double lists = bytes_in(under(document, "outputs"));
  const double rest = bytes_in(document) - world - scenes - lists;
  const double count = count_under(document, "scenes");
  const double film = count * std::max(rest, 1000.0) + scenes;
  const double job = count * world + lists + film * count_under(document, "outputs");
  if (job * static_cast<double>(jobs) > static_cast<double>(most_expanded_bytes)) {
    throw InputError(
        document.where,
        fmt::format("written out for every job, scene and output, this scenario "
                    "would pass {}; split it, or keep a large map in a file of its own",
                    byte_size(most_expanded_bytes)));
  }
}

bool sets_duration(const std::vector<Member>& settings) {
  return std::any_of(settings.begin(), settings.end(), [](const Member& setting) {
    const std::string key = lower(setting.key);
    return key == "video.duration" || (key == "video" && has(setting.value, "duration"));
  });
}

}  // namespace pathreel::scenario
