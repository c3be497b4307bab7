# The pool holds the two threads that the start needs. More are made as they are asked for.
target_link_options(tric PRIVATE --no-entry -lembind -lGL -lhtml5 -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sEXPORTED_RUNTIME_METHODS=FS
  "-sPTHREAD_POOL_SIZE=Math.min(Module.page.threads,2)" -sPTHREAD_POOL_SIZE_STRICT=0)

# tests/web runs it in the browser, and compares its decisions with those of the native one.
add_executable(expert_bench EXCLUDE_FROM_ALL tests/benchmarks/expert_bench.cpp)
target_link_libraries(expert_bench PRIVATE tric_bots)
tric_folders(expert_bench)
add_executable(solve_seats EXCLUDE_FROM_ALL tests/web/solve_seats.cpp)
target_link_libraries(solve_seats PRIVATE tric_engine)
tric_folders(solve_seats)
