#include "tool/server/desktop_network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>

#ifdef TRIC_QR_CODES
#include <qrcodegen/qrcodegen.hpp>
#endif

#include "engine/text/error.hpp"
#include "tool/server/site.hpp"
#include "tool/server/web_server.hpp"

namespace tric {
namespace {

std::vector<std::string> own_addresses() {
  std::vector<std::string> found;
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(),
              text.size());
    found.emplace_back(text.data());
  }
  freeifaddrs(first);
  found.push_back(Listening().address);
  return found;
}

std::vector<std::vector<bool>> qr_modules([[maybe_unused]] const std::string& text) {
  std::vector<std::vector<bool>> rows;
#ifdef TRIC_QR_CODES
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  for (int y = 0; y < code.getSize(); ++y) {
    std::vector<bool>& row = rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row.push_back(code.getModule(x, y));
  }
#endif
  return rows;
}

std::unique_ptr<Server> serve_if_built([[maybe_unused]] const Listening& where,
                                       [[maybe_unused]] const std::filesystem::path& database) {
#ifdef TRIC_HOSTS
  return start_web_server(where, database);
#else
  throw Error(msg("this tric can't host: build it again with the headers of Boost 1.81 or later"));
#endif
}

}  // namespace

Network desktop_network() { return {serve_if_built, own_addresses, qr_modules, find_site()}; }

}  // namespace tric
