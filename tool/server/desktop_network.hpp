#pragma once

#include "tool/hosting/network.hpp"

namespace tric {

Network desktop_network();

}  // namespace tric
