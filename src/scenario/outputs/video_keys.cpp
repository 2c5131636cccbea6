#include "scenario/outputs/video_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"

namespace pathreel::scenario {
namespace {

constexpr int draft_side = 960;
constexpr double draft_fps = 15;
constexpr double animation_fps = 25;

bool takes_max_size(const FormatInfo& format) {
  return format.medium == Medium::video || format.medium == Medium::animation;
}

/// What applies where the user says nothing but the preset and the quality.
Encoding default_encoding(const Options& options, const FormatInfo& format) {
  const bool animation = format.medium == Medium::animation;
  Encoding encoding{{animation ? Size{960, 540} : Size{1920, 1080}}, 30};
  if (options.given("preset")) {
    const Preset& preset = presets()[chosen<std::size_t>(options, video_keys(), "preset")];
    encoding = {{preset.size}, preset.fps, preset.quality, preset.max_size};
    encoding.for_phone = preset.for_phone;
  }
  encoding.fps = animation ? animation_fps : encoding.fps;
  if (options.given("quality")) {
    encoding.quality = chosen<story::Quality>(options, video_keys(), "quality");
  }
  if (encoding.quality == story::Quality::draft) {
    encoding.fps = draft_fps;
    if (Size& size = encoding.size.pixels; std::max(size.width, size.height) > draft_side) {
      size = {size.width / 2, size.height / 2};
    }
  }
  return encoding;
}

void fit_to_format(Encoding& encoding, const FormatInfo& format, std::string_view file,
                   Notices& notices) {
  const auto [width, height] = encoding.size.pixels;
  const FrameSize even{{width + width % 2, height + height % 2}};
  if (format.medium == Medium::video && !encoding.size.on_paper && even != encoding.size) {
    notices.note(fmt::format("{}: video needs even sides, so {} is made {}", file,
                             encoding.size.text(), even.text()));
    encoding.size = even;
  }
  if (format.format == story::Format::gif && encoding.fps > most_gif_fps) {
    notices.note(fmt::format("{}: browsers slow down a faster GIF, so {} fps is made {}", file,
                             short_number(encoding.fps), most_gif_fps));
    encoding.fps = most_gif_fps;
  }
  if (!takes_max_size(format)) {
    encoding.max_size.reset();
  }
}

std::optional<Encoding> encoding_of(const Value& output, const Value& top_video) {
  const FormatInfo* format = format_of(under(output, "file").text);
  if (format == nullptr || format->medium == Medium::record) {
    return std::nullopt;
  }
  Notices unheard;
  return read_encoding(merged(top_video, video_keys_of(output)), *format, "", unheard);
}

}  // namespace

PaceKeys read_pace(const Value& video, Errors& errors) {
  const Options options = read_known_keys(video, video_keys(), "video", errors);
  if (has(video, "size")) {
    read_frame_size(options.value("size"), errors);
  }
  PaceKeys pace;
  if (options.given("duration") && options.given("speed")) {
    errors.add(options.where("speed"), "duration and speed both set the pace; keep one");
  } else if (options.given("duration")) {
    pace.duration = options.number("duration");
  } else if (options.given("speed")) {
    pace.speed = options.number("speed");
  }
  if (options.given("clock")) {
    pace.own_clocks = options.text("clock") == "own";
  }
  return pace;
}

bool sets_only_pace(const Value& video) {
  return std::all_of(video.members.begin(), video.members.end(), [](const Member& member) {
    return member.key == "duration" || member.key == "speed" || member.key == "clock" ||
           member.value.is_null();
  });
}

Value video_keys_of(const Value& output) {
  Value video = output;
  std::erase_if(video.members,
                [](const Member& member) { return find_key(video_keys(), member.key) == nullptr; });
  return video;
}

Encoding read_encoding(const Value& video, const FormatInfo& format, std::string_view file,
                       Notices& notices) {
  Errors reported_by_read_pace;
  const Options options(video, video_keys(), "video", reported_by_read_pace);
  Encoding encoding = default_encoding(options, format);
  if (has(video, "size")) {
    const FrameSize size = read_frame_size(options.value("size"), reported_by_read_pace);
    if (options.given("preset") && size != encoding.size) {
      notices.note(fmt::format("{}: the size {} wins over the {} of the preset {}", file,
                               size.text(), encoding.size.text(), options.text("preset")));
    }
    encoding.size = size;
  }
  if (options.given("fps")) {
    encoding.fps = options.number("fps");
  }
  if (options.given("max_size")) {
    encoding.max_size = static_cast<std::uint64_t>(options.integer("max_size"));
  }
  encoding.recipe = options.flag("recipe");
  fit_to_format(encoding, format, file, notices);
  return encoding;
}

void fill_defaults(Value& output, const Value& top_video) {
  if (const std::optional<Encoding> encoding = encoding_of(output, top_video)) {
    const auto qualities = split_words(find_key(video_keys(), "quality")->choices);
    output.set("size", Value::string(encoding->size.text()));
    output.set("fps", Value::number(encoding->fps));
    output.set("quality",
               Value::string(std::string(qualities[static_cast<int>(encoding->quality)])));
  }
}

void forget_filled_defaults(Value& document) {
  // An output's key that repeats the top level's may be there to win over a scene's.
  for (const Value& scene : under(document, "scenes").items) {
    if (!sets_only_pace(under(scene, "video"))) {
      return;
    }
  }
  const Value& top_video = under(document, "video");
  for (Value& output : items_under(document, "outputs")) {
    if (!has(output, "size") || !has(output, "fps") || !has(output, "quality")) {
      continue;
    }
    const std::optional<Encoding> encoding = encoding_of(output, top_video);
    for (const std::string_view key : {"size", "fps", "quality"}) {
      Value shorter = output;
      shorter.erase(key);
      Errors faults;
      read_pace(video_keys_of(output), faults);
      if (faults.empty() && encoding_of(shorter, top_video) == encoding) {
        output = std::move(shorter);
      }
    }
  }
}

}  // namespace pathreel::scenario
