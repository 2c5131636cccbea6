#include "support/pictures.hpp"

#include "canvas/rasteriser.hpp"

namespace pathreel::test {

Bitmap rasterise(const canvas::Picture& picture, canvas::Typesetter& typesetter) {
  return copy_of(canvas::Rasteriser(typesetter).draw(picture));
}

}  // namespace pathreel::test
