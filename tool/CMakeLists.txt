# One target a layer, each using only those above it.
function(tric_layer name folders)
  add_library(${name} STATIC)
  tric_folders(${name} ${folders})
  target_link_libraries(${name} ${ARGN})
endfunction()

tric_layer(tric_resources resources)
include(resources/embed.cmake)

tric_layer(tric_i18n i18n PUBLIC tric_engine PRIVATE tric_resources)
tric_layer(tric_platform platform PUBLIC tric_engine)
tric_layer(tric_window platform/window PUBLIC tric_engine PRIVATE tric_imgui)
tric_layer(tric_bots bots PUBLIC tric_platform PRIVATE nlohmann_json::nlohmann_json)
tric_layer(tric_words words PUBLIC tric_storage)
tric_layer(tric_session session PUBLIC tric_words tric_bots tric_i18n tric_resources
  PRIVATE ZLIB::ZLIB nlohmann_json::nlohmann_json)
tric_layer(tric_guest guest PUBLIC tric_session nlohmann_json::nlohmann_json)
tric_layer(tric_hosting hosting PUBLIC tric_session PRIVATE nlohmann_json::nlohmann_json)
tric_layer(tric_ui ui PUBLIC tric_imgui tric_engine PRIVATE tric_resources)
tric_layer(tric_panels panels PUBLIC tric_hosting tric_ui)
tric_layer(tric_sheets sheets PUBLIC tric_panels)
file(GLOB features CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" features/*)
tric_layer(tric_features "${features}" PUBLIC tric_sheets tric_guest)
tric_join_folders(tric_features)
tric_layer(tric_table table PUBLIC tric_features)
tric_layer(tric_app app PUBLIC tric_table tric_window)

if(EMSCRIPTEN)
  tric_layer(tric_browser platform/browser PUBLIC tric_window tric_platform tric_blocks
    PRIVATE tric_imgui)
  add_executable(tric)
  tric_folders(tric page)
  target_link_libraries(tric PRIVATE tric_app tric_browser)
  return()
endif()

tric_layer(tric_desktop platform/desktop PUBLIC tric_window
  PRIVATE tric_platform tric_imgui tric_glad PNG::PNG)
tric_layer(tric_server server PUBLIC tric_hosting)
if(BOOST_INCLUDE_DIR)
  target_compile_definitions(tric_server PRIVATE TRIC_HOSTS)
  target_include_directories(tric_server SYSTEM PRIVATE "${BOOST_INCLUDE_DIR}")
else()
  set_source_files_properties("${CMAKE_CURRENT_SOURCE_DIR}/server/web_server.cpp"
    PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# g++ warns of Asio's fences under the thread sanitizer.
target_compile_options(tric_server PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
if(QRCODEGEN_LIBRARY)
  target_compile_definitions(tric_server PRIVATE TRIC_QR_CODES)
  target_link_libraries(tric_server PRIVATE "${QRCODEGEN_LIBRARY}")
endif()
tric_layer(tric_commands commands PUBLIC tric_app tric_desktop tric_server
  PRIVATE tric_fit CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(tric_commands PRIVATE TRIC_VERSION="${PROJECT_VERSION}")

add_executable(tric)
tric_folders(tric .)
target_link_libraries(tric PRIVATE tric_commands)
