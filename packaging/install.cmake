# What `cmake --install` puts where.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS tric)
install(FILES packaging/tric.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/tric.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES packaging/tric.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY samples DESTINATION "${CMAKE_INSTALL_DATADIR}/tric" PATTERN build EXCLUDE)
# What a host serves to its guests. It has a compiler of its own, and so is built apart.
set(site "${PROJECT_SOURCE_DIR}/build/site")
install(DIRECTORY "${site}" DESTINATION "${CMAKE_INSTALL_DATADIR}/tric" OPTIONAL)
install(CODE "if(NOT EXISTS [[${site}]])
  message(STATUS [[To host a table, first build the site with ./run web --build, and install again.]])
endif()")
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE third_party/NOTICES.txt TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)

# The engine as a library: the headers of docs/library.md, and those that they include.
set(public_headers
  ai/analysis ai/novice ai/player ai/player_spec ai/belief/inference ai/belief/sampled_deal
  cards/card cards/card_set cards/contract cards/enum_set cards/nth_bit cards/rng cards/seat
  game/boxed game/card_play game/deal game/decision game/history game/idea game/match game/move
  game/player_view game/record game/review game/round game/round_state
  notation/encoding notation/json_forms notation/line_error notation/record_reader
  notation/record_writer notation/rule_choice review/grading review/reviewer
  rules/exchange rules/games rules/refusal rules/rule_set rules/scoring rules/trick
  solver/solve_all solver/solver text/error text/text text/voice)
list(TRANSFORM public_headers REPLACE ".+" "engine/\\0.hpp")
target_sources(tric_engine INTERFACE FILE_SET HEADERS FILES ${public_headers})
set_target_properties(tric_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS tric_engine EXPORT tric-targets
  FILE_SET HEADERS DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/tric")

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/tric")
install(EXPORT tric-targets NAMESPACE tric:: DESTINATION "${config_dir}")
write_basic_package_version_file(tric-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/tric-config.cmake "${PROJECT_BINARY_DIR}/tric-config-version.cmake"
  DESTINATION "${config_dir}")

# Debian looks for the terms under this name, and keeps the file even where it drops other docs.
file(READ LICENSE licence)
file(READ third_party/NOTICES.txt notices)
file(CONFIGURE OUTPUT copyright CONTENT "@licence@\n@notices@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE third_party/NOTICES.txt)
install(FILES "${PROJECT_BINARY_DIR}/copyright" TYPE DOC)
