cmake_minimum_required(VERSION 3.25)
project(tric VERSION 1.1.0 DESCRIPTION "Learn, study and debug the card game 3-5-8" LANGUAGES C CXX)

option(TRIC_TESTS "Build the tests" ON)
option(TRIC_WERROR "Treat warnings as errors" OFF)
option(TRIC_UNITY "Compile each folder as one file: a faster first build, slower rebuilds" OFF)
set(TRIC_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(TRIC_SANITIZE)
  add_compile_options(-fsanitize=${TRIC_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${TRIC_SANITIZE})
endif()

# Gives a target the sources of some folders, and the project's compiler settings.
function(tric_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TRIC_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  # Without fused multiply-add, a seed gives the same decision on every processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${TRIC_WERROR}>:-Werror>)
endfunction()

# Compiles all of a target's folders as one file. Most of the time for a small folder goes on headers.
function(tric_join_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_subdirectory(third_party)
add_subdirectory(engine)
add_subdirectory(storage)
add_subdirectory(tool)
include(packaging/install.cmake)
include(packaging/deb.cmake)
if(TRIC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
