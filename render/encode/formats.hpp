#pragma once

#include "encode/video_file.hpp"

namespace pathreel::encode {

// One for each row of the table behind `encode_video`, which has checked the film.

void write_mp4(const VideoSpec& film, OutputFile& file, Notices& notices);
void write_webm(const VideoSpec& film, OutputFile& file, Notices& notices);
void write_gif(const VideoSpec& film, OutputFile& file, Notices& notices);
void write_webp(const VideoSpec& film, OutputFile& file, Notices& notices);

}  // namespace pathreel::encode
