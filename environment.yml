# All that tric needs to build, from conda-forge alone. See docs/install.md.
name: tric
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - binutils
  - cmake >=3.25
  - ninja
  - gettext
  - imgui >=1.92,<1.93
  - libvulkan-headers  # imgui's CMake package asks for them
  - glfw
  - glad
  - libpng
  - zlib
  - libsqlite
  - sqlitecpp
  - nlohmann_json
  - cli11
  - libboost-headers
  - libutf8proc
  - libiconv
  - doctest
  - pybind11  # these two are for ./run python
  - numpy
  - font-ttf-ubuntu  # stands in for Inter
  - font-ttf-dejavu-sans-mono  # holds DejaVu Sans, despite its name
