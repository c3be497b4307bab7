# What `cmake --install` puts where.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS tric)
install(FILES packaging/tric.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/tric.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES packaging/tric.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY samples DESTINATION "${CMAKE_INSTALL_DATADIR}/tric" PATTERN build EXCLUDE)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE third_party/NOTICES.txt TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)

# The engine as a library. Its other headers are its own business.
file(GLOB public_headers CONFIGURE_DEPENDS engine/cards/*.hpp engine/text/*.hpp engine/rules/*.hpp
  engine/game/*.hpp)
list(FILTER public_headers EXCLUDE REGEX "/text/unicode\\.hpp$")
foreach(header IN ITEMS notation/json_forms notation/limits notation/record_reader
    notation/record_writer solver/solver solver/solve_all ai/analysis ai/novice ai/player
    ai/player_spec ai/belief/inference ai/belief/sampled_deal review/grading review/reviewer
    review/summary)
  list(APPEND public_headers "engine/${header}.hpp")
endforeach()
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
