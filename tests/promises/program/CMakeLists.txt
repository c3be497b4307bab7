# A program as its author wrote it for version 1.0. It must go on building unchanged.
cmake_minimum_required(VERSION 3.25)
project(written_for_1_0 LANGUAGES CXX)
find_package(tric 1.0 REQUIRED)
add_executable(written_for_1_0 written_for_1_0.cpp)
target_link_libraries(written_for_1_0 PRIVATE tric::engine)
