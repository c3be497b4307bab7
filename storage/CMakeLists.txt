add_library(tric_storage STATIC)
tric_folders(tric_storage sql tables .)
target_link_libraries(tric_storage PUBLIC tric_engine PRIVATE SQLiteCpp SQLite::SQLite3)
