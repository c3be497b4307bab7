# cpack runs this first, so that a package has the site of the same sources as its program.
execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/build" RESULT_VARIABLE failed)
if(failed)
  message(WARNING "The site could not be built, so this package has none, or an older one.")
endif()
