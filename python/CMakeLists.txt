find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

Python_add_library(tric_python MODULE WITH_SOABI)
tric_folders(tric_python module)
target_link_libraries(tric_python PRIVATE tric_engine pybind11::headers nlohmann_json::nlohmann_json)
target_compile_definitions(tric_python PRIVATE TRIC_VERSION="${PROJECT_VERSION}")
target_link_options(tric_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(tric_python PROPERTIES OUTPUT_NAME _engine INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS tric_python LIBRARY DESTINATION tric COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY tric DESTINATION . COMPONENT python EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)
