add_library(tric_engine STATIC)
tric_folders(tric_engine cards text rules game notation weights solver ai ai/policy ai/belief
  ai/search ai/pupil ideas review study)
include(weights/embed.cmake)
target_compile_features(tric_engine PUBLIC cxx_std_20)
target_link_libraries(tric_engine PUBLIC Threads::Threads
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# The library holds utf8proc where it can, so that a program that links it names nothing else.
target_include_directories(tric_engine SYSTEM PRIVATE "${UTF8PROC_INCLUDE_DIR}")
if(utf8proc_objects)
  target_sources(tric_engine PRIVATE ${utf8proc_objects})
else()
  target_link_libraries(tric_engine PRIVATE "${UTF8PROC_LIBRARY}")
endif()
if(NOT Iconv_IS_BUILT_IN)
  target_include_directories(tric_engine SYSTEM PRIVATE "${Iconv_INCLUDE_DIR}")
  target_link_libraries(tric_engine PRIVATE "${Iconv_LIBRARY}")
endif()

# The trainers, which are not installed.
add_library(tric_fit STATIC)
tric_folders(tric_fit fit)
target_link_libraries(tric_fit PUBLIC tric_engine)

# The players are too slow to test without optimisation.
set(optimisation -O2)
if(TRIC_SANITIZE)
  set(optimisation -O1)
endif()
foreach(target IN ITEMS tric_engine tric_fit)
  target_compile_options(${target} PRIVATE $<$<CONFIG:None>:${optimisation}>)
endforeach()
