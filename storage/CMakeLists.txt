add_library(tric_storage STATIC)
tric_folders(tric_storage sql tables .)
target_link_libraries(tric_storage PUBLIC tric_engine PRIVATE SQLiteCpp SQLite::SQLite3)

# For a browser. The tests run it natively too.
add_library(tric_blocks STATIC EXCLUDE_FROM_ALL)
tric_folders(tric_blocks blocks)
target_link_libraries(tric_blocks PUBLIC tric_storage PRIVATE SQLite::SQLite3)
