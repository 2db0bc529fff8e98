#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::studio {

/// One reader's end of a Broadcast. Dropping it ends the subscription.
class Subscription {
 public:
  /// What has arrived, which is empty after a timeout; nothing once it has been closed.
  std::optional<std::string> read(std::chrono::milliseconds timeout);

 private:
  friend class Broadcast;
  void deliver(std::string_view bytes, bool last);

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::string unread_;
  bool closed_ = false;
};

/// Sends bytes to a few readers and never waits for one. Thread-safe.
class Broadcast {
 public:
  /// A reader past `most` takes the place of the oldest, who is sent `farewell`.
  explicit Broadcast(std::size_t most, std::string farewell = {})
      : most_(most), farewell_(std::move(farewell)) {}

  std::shared_ptr<Subscription> subscribe(std::string_view greeting = {});
  void send(std::string_view bytes);

 private:
  std::size_t most_;
  std::string farewell_;
  std::mutex mutex_;
  std::vector<std::weak_ptr<Subscription>> readers_;
};

}  // namespace uisfx::studio
