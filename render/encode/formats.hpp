#pragma once

#include "encode/film.hpp"

namespace pathreel::encode {

// One for each row of the table behind `write_film`, which has checked the film.

void write_mp4(const Film& film, OutputFile& file, Notices& notices);
void write_webm(const Film& film, OutputFile& file, Notices& notices);
void write_gif(const Film& film, OutputFile& file, Notices& notices);
void write_webp(const Film& film, OutputFile& file, Notices& notices);

}  // namespace pathreel::encode
