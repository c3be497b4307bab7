#include "tool/platform/host.hpp"

namespace tric {
namespace {

Host desktop_host;
Host* current_host = &desktop_host;

}  // namespace

Host& host() { return *current_host; }
void set_host(Host* other) { current_host = other != nullptr ? other : &desktop_host; }

}  // namespace tric
