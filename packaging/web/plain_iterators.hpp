#pragma once

// Read before all else. With this, an iterator of std::array or std::string_view is a pointer here
// as it is on the desktop, where clang-tidy insists that it be declared as one.
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
