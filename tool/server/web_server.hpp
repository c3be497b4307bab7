#pragma once

#include "tool/hosting/network.hpp"

namespace tric {

// The site by HTTP and a WebSocket at /table, on one port, within the limits of a host.
std::unique_ptr<Server> start_web_server(const Listening& where,
                                         const std::filesystem::path& database);

}  // namespace tric
