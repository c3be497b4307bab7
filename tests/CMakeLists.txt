add_library(tric_test_support OBJECT EXCLUDE_FROM_ALL)
tric_folders(tric_test_support support)
target_link_libraries(tric_test_support PUBLIC doctest::doctest tric_engine)
target_compile_definitions(tric_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set(test_paths TRIC_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TRIC_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_definitions(tric_test_support PRIVATE ${test_paths})
target_compile_options(tric_test_support PRIVATE -O0)

# A run that selects no test case must not pass.
function(tric_run_tests name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

# The sanitizers slow a search twentyfold, and these only repeat at length what other tests run.
if(TRIC_SANITIZE)
  string(JOIN "," left_out "--test-case-exclude=*gives away nothing*" "*whole deals agree*"
    "each level beats*" "each tip is worth*" "*first week on a phone" "luck averages nothing*"
    "weighted deals come in the shares*" "one match tells random play*" "layout: an audit*"
    "layout: the review*" "the intervals of a few short matches*" "audit: a planted bug*"
    "the first table after a restart*")
  set(narrowed TRIC_SHAPES=cy-390 TRIC_EVENINGS=2)
endif()

# One program for each part, made from the folders that mirror the code's.
add_custom_target(tests)
function(tric_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  add_executable(${name})
  tric_folders(${name} ${arg_FOLDERS})
  tric_join_folders(${name})
  target_link_libraries(${name} PRIVATE tric_test_support nlohmann_json::nlohmann_json ${arg_LINK})
  # The tests themselves build several times faster this way.
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(tests ${name})
  tric_run_tests(${name} ${name} ${left_out})
endfunction()

tric_tests(engine_tests FOLDERS engine/cards engine/text engine/rules engine/game engine/notation
  engine/study)
tric_tests(search_tests FOLDERS engine/solver engine/ai engine/ideas engine/review
  engine/fit LINK tric_fit)
tric_tests(storage_tests FOLDERS storage LINK tric_blocks SQLiteCpp SQLite::SQLite3)
if(NOT TRIC_PROGRAM)
  return()
endif()

tric_tests(tool_tests FOLDERS tool/i18n tool/platform tool/bots tool/session tool/features
  tool/app tool/keeping tool/hosting LINK tric_app SQLiteCpp SQLite::SQLite3)
tric_tests(command_tests FOLDERS tool/commands promises
  LINK tric_hosting tric_storage SQLiteCpp SQLite::SQLite3)
tric_tests(window_tests FOLDERS window
  LINK tric_desktop glfw tric_hosting SQLiteCpp SQLite::SQLite3)
add_dependencies(command_tests tric)
add_dependencies(window_tests tric)
if(QRCODEGEN_LIBRARY)
  target_compile_definitions(window_tests PRIVATE TRIC_QR_CODES)
endif()

set_tests_properties(tool_tests PROPERTIES ENVIRONMENT "${narrowed}")
# Mesa's driver leaks, and is unloaded before a suppression could name it.
set_tests_properties(window_tests PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

if(TRIC_SANITIZE STREQUAL thread)
  tric_run_tests(session_threads tool_tests
    --source-file=*/session/*,*/features/analysis*,*/bots/arena*,*/hosting/room*
    ${left_out})
  tric_run_tests(search_threads search_tests --test-case=*thread*,solve_all*)
  set_tests_properties(session_threads search_threads PROPERTIES LABELS threads)
else()
  add_dependencies(tool_tests tric)
endif()

# Programs that run elsewhere are compiled here too, so that warnings and clang-tidy reach them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(tric_checked OBJECT EXCLUDE_FROM_ALL ${fuzzers} web/solve_seats.cpp ../samples/bot/thrifty_bot.cpp)
tric_folders(tric_checked)
target_compile_options(tric_checked PRIVATE -O0)

add_executable(storage_bench EXCLUDE_FROM_ALL benchmarks/storage_bench.cpp support/random_match.cpp)
target_link_libraries(storage_bench PRIVATE tric_storage)
tric_folders(storage_bench)

add_executable(solver_bench EXCLUDE_FROM_ALL benchmarks/solver_bench.cpp engine/solver/plain_solver.cpp)
target_link_libraries(solver_bench PRIVATE tric_engine)
tric_folders(solver_bench)

add_executable(maxims_bench EXCLUDE_FROM_ALL benchmarks/maxims_bench.cpp support/random_rules.cpp)
target_link_libraries(maxims_bench PRIVATE tric_fit)
tric_folders(maxims_bench)

add_executable(puzzles_bench EXCLUDE_FROM_ALL benchmarks/puzzles_bench.cpp)
target_link_libraries(puzzles_bench PRIVATE tric_session)
tric_folders(puzzles_bench)

add_executable(host_bench EXCLUDE_FROM_ALL benchmarks/host_bench.cpp tool/commands/crowd.cpp
  tool/commands/web_client.cpp support/paths.cpp)
target_link_libraries(host_bench PRIVATE tric_hosting nlohmann_json::nlohmann_json)
target_compile_definitions(host_bench PRIVATE ${test_paths})
add_dependencies(host_bench tric)
tric_folders(host_bench)

set(player_benches arena_bench audit_bench expert_bench ideas_bench level_bench ranges_bench)
foreach(bench IN LISTS player_benches)
  add_executable(${bench} EXCLUDE_FROM_ALL benchmarks/${bench}.cpp)
  target_link_libraries(${bench} PRIVATE tric_bots)
  tric_folders(${bench})
endforeach()

if(NOT TRIC_SANITIZE)
  add_dependencies(tests tric tric_checked host_bench storage_bench solver_bench maxims_bench
    puzzles_bench ${player_benches})
  add_test(NAME proxy_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/tool/commands/proxy_test"
    $<TARGET_FILE:tric>)
  set_tests_properties(proxy_test PROPERTIES SKIP_RETURN_CODE 77)
  add_test(NAME old_cmake_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/old_cmake")
  add_test(NAME install_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/run" "${PROJECT_BINARY_DIR}"
    -G "${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
endif()
