add_library(tric_storage STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
tric_folders(tric_storage .)
target_link_libraries(tric_storage PUBLIC tric_engine PRIVATE SQLiteCpp SQLite::SQLite3)
