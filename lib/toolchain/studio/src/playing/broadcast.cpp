#include "playing/broadcast.hpp"

#include <utility>

namespace uisfx::studio {

std::optional<std::string> Subscription::read(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex_);
  arrived_.wait_for(lock, timeout, [&] { return closed_ || !unread_.empty(); });
  if (closed_ && unread_.empty()) return std::nullopt;
  return std::exchange(unread_, {});
}

void Subscription::deliver(std::string_view bytes, bool last) {
  constexpr std::size_t kMostUnread = 4 << 20;
  const std::scoped_lock lock(mutex_);
  if (closed_) return;
  closed_ = last || unread_.size() > kMostUnread;
  unread_ += bytes;
  arrived_.notify_one();
}

std::shared_ptr<Subscription> Broadcast::subscribe(std::string_view greeting) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(readers_, [](const auto& reader) { return reader.expired(); });
  if (readers_.size() == most_) {
    if (const auto oldest = readers_.front().lock()) oldest->deliver(farewell_, true);
    readers_.erase(readers_.begin());
  }
  auto subscription = std::make_shared<Subscription>();
  subscription->deliver(greeting, false);
  readers_.push_back(subscription);
  return subscription;
}

void Broadcast::send(std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  for (const auto& reader : readers_) {
    if (const auto alive = reader.lock()) alive->deliver(bytes, false);
  }
}

}  // namespace uisfx::studio
