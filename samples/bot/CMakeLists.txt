# A bot of your own starts as a copy of this folder. It needs tric installed: see docs/library.md.
cmake_minimum_required(VERSION 3.25)
project(thrifty_bot LANGUAGES CXX)

find_package(tric 1.0 REQUIRED)
add_executable(thrifty_bot thrifty_bot.cpp)
target_link_libraries(thrifty_bot PRIVATE tric::engine)
