#include "encode/libav/packet_queue.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace pathreel::encode {

PacketQueue::PacketQueue(std::function<AvPackets()> make, std::size_t limit)
    : make_(std::move(make)), limit_(limit), maker_([this] { fill(); }) {}

PacketQueue::~PacketQueue() {
  {
    const std::lock_guard lock(mutex_);
    ended_ = true;
  }
  changed_.notify_all();
  maker_.join();
}

void PacketQueue::fill() {
  try {
    for (AvPackets made = make_(); !made.empty(); made = make_()) {
      std::unique_lock lock(mutex_);
      std::move(made.begin(), made.end(), std::back_inserter(packets_));
      changed_.notify_all();
      changed_.wait(lock, [&] { return ended_ || packets_.size() < limit_; });
      if (ended_) {
        return;
      }
    }
  } catch (...) {
    failure_ = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  ended_ = true;
  changed_.notify_all();
}

AvPacket PacketQueue::next() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return ended_ || !packets_.empty(); });
  if (packets_.empty()) {
    if (failure_) {
      std::rethrow_exception(failure_);
    }
    return nullptr;
  }
  AvPacket packet = std::move(packets_.front());
  packets_.pop_front();
  changed_.notify_all();
  return packet;
}

}  // namespace pathreel::encode
