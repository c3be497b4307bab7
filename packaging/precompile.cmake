# Most of the time for a small unit goes on the standard headers. The engine is compiled with flags
# of its own, so it gets a copy of its own.
set(headers algorithm array atomic charconv chrono cmath condition_variable deque filesystem
  functional map memory mutex numeric optional set span sstream stop_token string thread
  unordered_map variant vector)
list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
target_precompile_headers(tric_engine PRIVATE ${headers})
target_precompile_headers(tric_resources PRIVATE ${headers})
get_property(targets GLOBAL PROPERTY tric_targets)
list(REMOVE_ITEM targets tric_engine tric_resources)
foreach(target IN LISTS targets)
  target_precompile_headers(${target} REUSE_FROM tric_resources)
endforeach()
