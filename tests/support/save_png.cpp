#include "base/output_file.hpp"
#include "canvas/rasteriser.hpp"
#include "encode/png_file.hpp"
#include "support/pictures.hpp"

namespace pathreel::test {

void save_png(const canvas::Picture& picture, canvas::Typesetter& typesetter,
              const std::filesystem::path& file) {
  write_file(file, encode::to_png(canvas::Rasteriser(typesetter).draw(picture)));
}

}  // namespace pathreel::test
