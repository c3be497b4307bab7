# `cpack` in the build folder makes a Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tric authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Play 3-5-8 against computer players that explain their moves, take lessons,
review matches with an exact solver, and try out bots of your own. In English,
Welsh and Polish. The engine is included as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, where dpkg-shlibdeps can't see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, hicolor-icon-theme, shared-mime-info")
set(CPACK_INSTALL_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/web/pack.cmake")
include(CPack)
