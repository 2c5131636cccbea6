#include "encode/libav/muxer.hpp"

#include <cmath>

#include "language/phrase.hpp"

namespace pathreel::encode {

Muxer::Muxer(const char* format, const OutputFile& file)
    : action_("write '" + file.destination().string() + "'") {
  // Without the prefix, a name with a colon would be read as a protocol.
  const std::string url = "file:" + file.temporary().string();
  AVFormatContext* context = nullptr;
  check(avformat_alloc_output_context2(&context, nullptr, format, url.c_str()));
  context_.reset(context);
  context_->flags |= AVFMT_FLAG_BITEXACT;
  AVIOContext* io = nullptr;
  check(avio_open(&io, url.c_str(), AVIO_FLAG_WRITE));
  io_.reset(io);
  context_->pb = io;
}

AVStream& Muxer::add_stream() {
  AVStream& stream = *allocated(avformat_new_stream(context_.get(), nullptr));
  check(av_dict_set(&stream.metadata, "language", phrase("language.track_code").c_str(), 0));
  return stream;
}

AVStream& Muxer::add_stream(const AVCodecContext& encoder) {
  AVStream& stream = add_stream();
  check(avcodec_parameters_from_context(stream.codecpar, &encoder));
  stream.time_base = encoder.time_base;
  if (encoder.codec_type == AVMEDIA_TYPE_VIDEO) {
    stream.avg_frame_rate = encoder.framerate;
  }
  return stream;
}

void Muxer::set_tag(const char* key, const std::string& value) {
  if (!value.empty()) {
    check(av_dict_set(&context_->metadata, key, value.c_str(), 0));
  }
}

void Muxer::add_chapter(const story::TimedText& chapter) {
  Handle<AVChapter, av_free> owned(
      static_cast<AVChapter*>(allocated(av_mallocz(sizeof(AVChapter)))));
  int count = static_cast<int>(context_->nb_chapters);
  check(av_dynarray_add_nofree(&context_->chapters, &count, owned.get()));
  context_->nb_chapters = count;
  AVChapter* entry = owned.release();
  entry->id = count;
  entry->time_base = {1, 1000};
  entry->start = std::llround(chapter.start * 1000);
  entry->end = std::llround(chapter.end * 1000);
  check(av_dict_set(&entry->metadata, "title", chapter.text.c_str(), 0));
}

void Muxer::start(const AvSettings& settings) {
  AvOptions options(settings);
  check(avformat_write_header(context_.get(), options.address()));
  options.check_all_taken();
}

void Muxer::write(AVPacket& packet, AVRational time_base, const AVStream& stream) {
  // The stream's time base is the muxer's choice, made in `start`.
  av_packet_rescale_ts(&packet, time_base, stream.time_base);
  packet.stream_index = stream.index;
  check(av_interleaved_write_frame(context_.get(), &packet));
}

void Muxer::finish() {
  check(av_write_trailer(context_.get()));
  avio_flush(io_.get());
  check(io_->error);
  context_->pb = nullptr;
  check(avio_close(io_.release()));
}

}  // namespace pathreel::encode
