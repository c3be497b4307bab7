# Builds the weights into the library.
set(weights "${CMAKE_CURRENT_LIST_DIR}/tric.weights")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${weights}")
file(READ "${weights}" bytes HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
file(CONFIGURE OUTPUT "${embedded}" @ONLY CONTENT [[
#include <string_view>
using namespace std::string_view_literals;
namespace tric { std::string_view built_in_weights_bytes() { return "@bytes@"sv; } }
]])
set_source_files_properties("${embedded}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(tric_engine PRIVATE "${embedded}")
