#include "scenario/scenes/voice_keys.hpp"

#include <array>

#include "base/options.hpp"
#include "scenario/keys.hpp"

namespace pathreel::scenario {

std::optional<story::Voice> read_voice(const Value& value, const std::filesystem::path& folder,
                                       Errors& errors) {
  if (value.is_null()) {
    return std::nullopt;
  }
  story::Voice voice{.where = value.where};
  if (!value.is_map()) {
    static constexpr std::array<OptionSpec, 1> as_flag{{{"voice", OptionType::flag, "false", ""}}};
    Value level = Value::map();
    level.set("voice", value);
    return Options(level, as_flag, "a scenario", errors).flag("voice") ? std::optional(voice)
                                                                       : std::nullopt;
  }
  const Options options = read_known_keys(value, voice_keys(), "voice", errors);
  if (options.given("folder")) {
    voice.folder = (folder / options.text("folder")).lexically_normal();
  }
  const Value& forms = options.value("spoken");
  for (const Value& form : forms.is_list() || forms.is_null() ? forms.items : std::vector{forms}) {
    const Options words = read_known_keys(form, spoken_keys(), "a spoken form", errors);
    if (words.text("text").empty() || !words.given("as")) {
      errors.add(form.where,
                 "a spoken form needs text and as, as in {text: BFS, as: breadth first search}");
    }
    voice.forms.push_back({words.text("text"), words.text("as")});
  }
  return voice;
}

}  // namespace pathreel::scenario
