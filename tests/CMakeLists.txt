add_library(tric_test_support STATIC)
tric_folders(tric_test_support support)
target_link_libraries(tric_test_support PUBLIC doctest::doctest tric_engine)
target_compile_definitions(tric_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "TRIC_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TRIC_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# One program for each part, made from the folders that mirror the code's.
add_custom_target(tests)
function(tric_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  add_executable(${name} "${PROJECT_BINARY_DIR}/empty.cpp")
  tric_folders(${name} ${arg_FOLDERS})
  target_link_libraries(${name} PRIVATE tric_test_support nlohmann_json::nlohmann_json ${arg_LINK})
  # The tests themselves build several times faster this way.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(tests ${name})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

tric_tests(engine_tests FOLDERS engine/cards engine/text engine/rules engine/game engine/notation
  engine/study)
tric_tests(search_tests FOLDERS engine/solver engine/ai engine/review)
tric_tests(storage_tests FOLDERS storage LINK tric_storage SQLiteCpp SQLite::SQLite3)
tric_tests(tool_tests FOLDERS tool/i18n tool/platform tool/bots tool/session LINK tric_session)
tric_tests(command_tests FOLDERS tool/commands LINK tric_bots tric_storage SQLiteCpp SQLite::SQLite3)
tric_tests(window_tests FOLDERS window LINK tric_bots tric_storage)
add_dependencies(tool_tests tric)
add_dependencies(command_tests tric)
add_dependencies(window_tests tric)

add_executable(storage_bench EXCLUDE_FROM_ALL benchmarks/storage_bench.cpp support/random_match.cpp)
target_link_libraries(storage_bench PRIVATE tric_storage)
add_dependencies(tests storage_bench)
