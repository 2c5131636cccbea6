#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "libav/libav.hpp"

namespace pathreel::encode {

/// Packets that a thread of their own makes, a limited number ahead of their reader.
class PacketQueue {
 public:
  /// `make` gives the next packets, and none only at the end.
  PacketQueue(std::function<AvPackets()> make, std::size_t limit);
  ~PacketQueue();
  PacketQueue(const PacketQueue&) = delete;
  PacketQueue& operator=(const PacketQueue&) = delete;

  /// Waits for the next packet; null at the end. What `make` threw is thrown here, in its turn.
  AvPacket next();

 private:
  void fill();

  std::function<AvPackets()> make_;
  std::size_t limit_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<AvPacket> packets_;
  std::exception_ptr failure_;
  bool ended_ = false;
  std::thread maker_;  ///< Last, so that it starts when all else is ready.
};

}  // namespace pathreel::encode
