#include "support/decoded.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>
#include <stdexcept>

#include "support/files.hpp"
#include "support/process.hpp"

namespace pathreel::test {
namespace {

using Words = std::vector<std::string>;

std::string run_on(const char* tool, const std::filesystem::path& file, const Words& arguments) {
  Words command{tool, "-v", "error", "-i", "file:" + file.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Finished done = execute(command);
  if (done.status != 0 || !done.err.empty()) {
    throw std::runtime_error(std::string(tool) + " on " + file.string() + ": " + done.err);
  }
  return std::move(done.out);
}

/// ffprobe's sections by name, such as `STREAM`.
std::map<std::string, std::vector<Fields>> probe_sections(const std::filesystem::path& file,
                                                          const Words& arguments) {
  std::map<std::string, std::vector<Fields>> sections;
  std::istringstream lines(run_on("ffprobe", file, arguments));
  Fields* fields = nullptr;
  for (std::string line; std::getline(lines, line);) {
    const auto equals = line.find('=');
    if (line == "[STREAM]" || line == "[FORMAT]" || line == "[PACKET]" || line == "[CHAPTER]") {
      fields = &sections[line.substr(1, line.size() - 2)].emplace_back();
    } else if (fields != nullptr && equals != std::string::npos) {
      fields->emplace(line.substr(0, equals), line.substr(equals + 1));
    }
  }
  return sections;
}

std::string raw_frames(const std::filesystem::path& file, const std::string& filter,
                       const Words& encoding) {
  Words arguments{"-map", "0:v:0", "-vf", filter, "-fps_mode", "passthrough"};
  arguments.insert(arguments.end(), encoding.begin(), encoding.end());
  arguments.emplace_back("-");
  return run_on("ffmpeg", file, arguments);
}

std::string select_frame(std::int64_t index) {
  return "select=eq(n\\," + std::to_string(index) + ")";
}

/// PAM pictures, unlike raw ones, tell their size.
std::vector<Bitmap> decode_bitmaps(const std::filesystem::path& file, const std::string& filter) {
  std::istringstream stream(
      raw_frames(file, filter + ",scale=flags=neighbor+accurate_rnd+full_chroma_int",
                 {"-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe"}));
  std::vector<Bitmap> bitmaps;
  Size size;
  for (std::string word; stream >> word >> word >> size.width >> word >> size.height;) {
    while (stream >> word && word != "ENDHDR") {
    }
    Bitmap& bitmap = bitmaps.emplace_back(Bitmap{size, {}});
    bitmap.pixels.resize(static_cast<std::size_t>(size.width) * size.height);
    std::uint32_t* const pixels = bitmap.pixels.data();
    auto* bytes = reinterpret_cast<unsigned char*>(pixels);
    const auto count = std::ssize(bitmap.pixels);
    stream.ignore().read(reinterpret_cast<char*>(bytes), 4 * count);
    for (std::ptrdiff_t i = 0; i < count; ++i, bytes += 4) {
      pixels[i] = std::uint32_t{bytes[3]} << 24U | bytes[0] << 16U | bytes[1] << 8U | bytes[2];
    }
  }
  return bitmaps;
}

/// `per_sample` is the number of bytes for each that counts: a pixel's alpha does not.
double decibels(const void* first, const void* second, std::size_t bytes, double per_sample) {
  const auto* a = static_cast<const unsigned char*>(first);
  const auto* b = static_cast<const unsigned char*>(second);
  std::int64_t squares = 0;
  for (std::size_t i = 0; i < bytes; ++i) {
    squares += (a[i] - b[i]) * (a[i] - b[i]);
  }
  return 10 * std::log10(255.0 * 255 * (bytes / per_sample) / static_cast<double>(squares));
}

}  // namespace

Probed probe(const std::filesystem::path& file) {
  auto sections =
      probe_sections(file, {"-show_format", "-show_streams", "-show_chapters", "-show_entries",
                            "packet=stream_index,pts_time,duration_time"});
  Probed found;
  found.format = sections["FORMAT"].at(0);
  found.streams = sections["STREAM"];
  found.size = {std::stoi(found.streams.at(0)["width"]), std::stoi(found.streams[0]["height"])};
  for (Fields& packet : sections["PACKET"]) {
    if (packet["stream_index"] == "0") {
      ++found.frame_count;
      found.delays.push_back(std::atof(packet["duration_time"].c_str()));
      found.seconds =
          std::max(found.seconds, std::atof(packet["pts_time"].c_str()) + found.delays.back());
    }
  }
  for (Fields& chapter : sections["CHAPTER"]) {
    found.chapters.push_back(
        {std::stod(chapter["start_time"]), std::stod(chapter["end_time"]), chapter["TAG:title"]});
  }
  return found;
}

std::vector<int> gif_delays(const std::filesystem::path& file) {
  // ffprobe would otherwise play a delay under 2 as 10, as browsers do.
  auto sections = probe_sections(file, {"-min_delay", "0", "-show_entries", "packet=duration"});
  std::vector<int> delays;
  for (Fields& packet : sections["PACKET"]) {
    delays.push_back(std::atoi(packet["duration"].c_str()));
  }
  return delays;
}

std::vector<Bitmap> decode_frames(const std::filesystem::path& file) {
  return decode_bitmaps(file, "null");
}

Bitmap decode_frame(const std::filesystem::path& file, std::int64_t index) {
  return decode_bitmaps(file, select_frame(index)).at(0);
}

std::vector<story::TimedText> decode_subtitles(const std::filesystem::path& mp4) {
  const std::string samples =
      run_on("ffmpeg", mp4, {"-map", "0:s", "-c", "copy", "-f", "data", "-"});
  auto sections = probe_sections(
      mp4, {"-select_streams", "s", "-show_entries", "packet=pts_time,duration_time,size"});
  std::vector<story::TimedText> subtitles;
  std::size_t offset = 0;
  for (Fields& packet : sections["PACKET"]) {
    // A sample is its text's length in two bytes, then the text. An empty one is a gap.
    const std::size_t size = std::stoul(packet["size"]);
    if (size > 2) {
      const double start = std::stod(packet["pts_time"]);
      subtitles.push_back({start, start + std::stod(packet["duration_time"]),
                           samples.substr(offset + 2, size - 2)});
    }
    offset += size;
  }
  return subtitles;
}

std::vector<float> decode_sound(const std::filesystem::path& file) {
  const std::string bytes =
      run_on("ffmpeg", file, {"-vn", "-af", "pan=mono|c0=c0", "-ar", "48000", "-f", "f32le", "-"});
  std::vector<float> samples(bytes.size() / sizeof(float));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
  return samples;
}

double psnr(const Bitmap& a, const Bitmap& b) {
  if (a.size != b.size) {
    throw std::runtime_error("the pictures differ in size");
  }
  return decibels(a.pixels.data(), b.pixels.data(), 4 * a.pixels.size(), 4.0 / 3);
}

double psnr_420(const std::filesystem::path& video, std::int64_t index,
                const std::filesystem::path& png) {
  const Words raw{"-frames:v", "1", "-pix_fmt", "yuv420p", "-f", "rawvideo"};
  const std::string frame = raw_frames(video, select_frame(index), raw);
  const std::string still = raw_frames(
      png, "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp",
      raw);
  if (frame.empty() || frame.size() != still.size()) {
    throw std::runtime_error("the frame is missing, or differs in size from the PNG");
  }
  return decibels(frame.data(), still.data(), frame.size(), 1);
}

int channel_gap(Color a, Color b) {
  return std::max(
      {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

}  // namespace pathreel::test
