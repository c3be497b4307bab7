# Read by find_package(tric). Gives the target tric::engine.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/tric-targets.cmake")
