#pragma once

namespace tric {

// Lists the keys. False once the user has closed it.
bool draw_keys_dialog();

}  // namespace tric
