#include "encode/video/mp4_recipe.hpp"

#include <stdexcept>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "encode/libav/muxer.hpp"
#include "libav/libav.hpp"

namespace pathreel::encode {
namespace {

/// A standard tag, which survives copying the streams to another MP4. The heading tells a recipe
/// from anyone else's comment.
constexpr const char* recipe_tag = "comment";
constexpr std::string_view recipe_heading = "pathreel recipe\n";

}  // namespace

void attach_recipe(const std::string& recipe, Muxer& muxer) {
  if (recipe.find('\0') != std::string::npos) {
    throw std::logic_error("a recipe must not hold NUL");
  }
  if (!recipe.empty()) {
    muxer.set_tag(recipe_tag, std::string(recipe_heading) + recipe);
  }
}

std::optional<std::string> read_recipe(const std::filesystem::path& file) {
  const MediaInput input(file, "mov", {});
  if (input.container() == nullptr) {
    throw InputError("'" + printable(file.string()) +
                     "' is not an MP4, or is damaged; name a video that pathreel made");
  }
  const AVDictionaryEntry* tag = av_dict_get(input.container()->metadata, recipe_tag, nullptr, 0);
  if (tag == nullptr || !std::string_view(tag->value).starts_with(recipe_heading)) {
    return std::nullopt;
  }
  return tag->value + recipe_heading.size();
}

}  // namespace pathreel::encode
