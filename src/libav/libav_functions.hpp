#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>

// From FFmpeg 6.1 on, x264 can be told which parts of a frame have changed.
#define PATHREEL_LIBAV_TAKES_HINTS (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100))
#if PATHREEL_LIBAV_TAKES_HINTS
#include <libavutil/video_hint.h>
#endif
}

// libav brings a hundred other libraries with it, and loading them takes longer than a small study
// does. So the program is not linked to it, and loads it at the first call.
//
// Each line below hides one of libav's functions behind an object of the same name, which is called
// in the same way. A function that lacks its line is an undefined symbol to the linker.

namespace pathreel {

/// The address of one of libav's functions. If libav cannot be loaded, that is a WorkError.
void* find_in_libav(const char* name);

// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define PATHREEL_LOADED_LATE(name)                                                            \
  inline constexpr struct name##_caller {                                                     \
    template <typename... Arguments>                                                          \
    auto operator()(Arguments... arguments) const -> decltype(::name(arguments...)) {         \
      static const auto function = reinterpret_cast<decltype(&::name)>(find_in_libav(#name)); \
      return function(arguments...);                                                          \
    }                                                                                         \
  } name {                                                                                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

PATHREEL_LOADED_LATE(av_channel_layout_copy);
PATHREEL_LOADED_LATE(av_channel_layout_default);
PATHREEL_LOADED_LATE(av_d2q);
PATHREEL_LOADED_LATE(av_dict_free);
PATHREEL_LOADED_LATE(av_dict_get);
PATHREEL_LOADED_LATE(av_dict_set);
PATHREEL_LOADED_LATE(av_dynarray_add_nofree);
PATHREEL_LOADED_LATE(av_frame_alloc);
PATHREEL_LOADED_LATE(av_frame_free);
PATHREEL_LOADED_LATE(av_frame_get_buffer);
PATHREEL_LOADED_LATE(av_frame_make_writable);
PATHREEL_LOADED_LATE(av_free);
PATHREEL_LOADED_LATE(av_interleaved_write_frame);
PATHREEL_LOADED_LATE(av_mallocz);
PATHREEL_LOADED_LATE(av_new_packet);
PATHREEL_LOADED_LATE(av_opt_set_double);
PATHREEL_LOADED_LATE(av_packet_alloc);
PATHREEL_LOADED_LATE(av_packet_clone);
PATHREEL_LOADED_LATE(av_packet_free);
PATHREEL_LOADED_LATE(av_packet_make_writable);
PATHREEL_LOADED_LATE(av_packet_rescale_ts);
PATHREEL_LOADED_LATE(av_packet_unref);
PATHREEL_LOADED_LATE(av_read_frame);
PATHREEL_LOADED_LATE(av_strerror);
PATHREEL_LOADED_LATE(av_write_trailer);
PATHREEL_LOADED_LATE(avcodec_alloc_context3);
PATHREEL_LOADED_LATE(avcodec_find_decoder);
PATHREEL_LOADED_LATE(avcodec_find_encoder_by_name);
PATHREEL_LOADED_LATE(avcodec_free_context);
PATHREEL_LOADED_LATE(avcodec_open2);
PATHREEL_LOADED_LATE(avcodec_parameters_from_context);
PATHREEL_LOADED_LATE(avcodec_parameters_to_context);
PATHREEL_LOADED_LATE(avcodec_receive_frame);
PATHREEL_LOADED_LATE(avcodec_receive_packet);
PATHREEL_LOADED_LATE(avcodec_send_frame);
PATHREEL_LOADED_LATE(avcodec_send_packet);
PATHREEL_LOADED_LATE(avformat_alloc_context);
PATHREEL_LOADED_LATE(avformat_alloc_output_context2);
PATHREEL_LOADED_LATE(avformat_close_input);
PATHREEL_LOADED_LATE(avformat_free_context);
PATHREEL_LOADED_LATE(avformat_new_stream);
PATHREEL_LOADED_LATE(avformat_open_input);
PATHREEL_LOADED_LATE(avformat_write_header);
PATHREEL_LOADED_LATE(avio_close);
PATHREEL_LOADED_LATE(avio_closep);
PATHREEL_LOADED_LATE(avio_flush);
PATHREEL_LOADED_LATE(avio_open);
PATHREEL_LOADED_LATE(swr_alloc_set_opts2);
PATHREEL_LOADED_LATE(swr_close);
PATHREEL_LOADED_LATE(swr_convert);
PATHREEL_LOADED_LATE(swr_free);
PATHREEL_LOADED_LATE(swr_get_out_samples);
PATHREEL_LOADED_LATE(swr_init);
PATHREEL_LOADED_LATE(swr_set_matrix);
PATHREEL_LOADED_LATE(sws_freeContext);
PATHREEL_LOADED_LATE(sws_getContext);
PATHREEL_LOADED_LATE(sws_scale);
#if PATHREEL_LIBAV_TAKES_HINTS
PATHREEL_LOADED_LATE(av_frame_remove_side_data);
PATHREEL_LOADED_LATE(av_video_hint_create_side_data);
#endif

#undef PATHREEL_LOADED_LATE

}  // namespace pathreel
