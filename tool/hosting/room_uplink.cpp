#include "tool/hosting/room_uplink.hpp"

#include <utility>

#include "tool/session/background.hpp"

namespace tric {

struct RoomUplink::FarEnd {
  explicit FarEnd(std::weak_ptr<Uplink> own) : guest(std::move(own)) {}
  FarEnd(const FarEnd&) = delete;
  FarEnd& operator=(const FarEnd&) = delete;
  ~FarEnd() { tell({Event::Kind::closed}); }

  void tell(Event event) const {
    if (const std::shared_ptr<Uplink> line = guest.lock()) line->tell(std::move(event));
    wake_window();
  }

  std::weak_ptr<Uplink> guest;
};

void RoomUplink::open() {
  close();
  const auto end = std::make_shared<FarEnd>(weak_from_this());
  if (hosting_.room() == nullptr) return;
  far_end_ = end;
  end->tell({Event::Kind::opened});
  caller_ = hosting_.room()->connect({.send =
                                          [end](std::string text) {
                                            end->tell({Event::Kind::message, std::move(text)});
                                          },
                                      .close = [] {}});
}

void RoomUplink::close() {
  const std::shared_ptr<FarEnd> end = far_end_.lock();
  if (!end) return;
  end->guest.reset();
  hosting_.room()->disconnect(caller_);
}

void RoomUplink::send(const std::string& message) {
  if (far_end_.expired()) return;
  hosting_.room()->receive(caller_, message);
  wake_window();
}

}  // namespace tric
