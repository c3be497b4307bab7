# Builds fonts, samples and translations into the program, so that it needs no files beside it.
set(embedded_files "")
set(embedded_data "")
set(embedded_table "")
macro(tric_embed name file)
  string(MAKE_C_IDENTIFIER "tric_resource_${name}" symbol)
  list(APPEND embedded_files "${file}")
  if(EMSCRIPTEN)  # its assembler has other directives, and gcc 12 has no #embed
    string(APPEND embedded_data
      "alignas(16) static const char ${symbol}[] = {\n#embed \"${file}\"\n};\n"
      "static const char* const ${symbol}_end = ${symbol} + sizeof ${symbol};\n")
  else()
    string(APPEND embedded_data
      "asm(R\"(.pushsection .rodata\n.balign 16\n${symbol}: .incbin \"${file}\"\n"
      "${symbol}_end: .popsection)\");\nextern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
  endif()
  string(APPEND embedded_table "  {\"${name}\", {${symbol}, ${symbol}_end}},\n")
endmacro()

tric_embed(fonts/regular "${TRIC_FONT_REGULAR}")
tric_embed(fonts/bold "${TRIC_FONT_BOLD}")
tric_embed(fonts/symbols "${TRIC_FONT_SYMBOLS}")
tric_embed(fonts/fixed "${TRIC_FONT_FIXED}")

file(GLOB samples CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/samples"
  "${PROJECT_SOURCE_DIR}/samples/lessons/*.358" "${PROJECT_SOURCE_DIR}/samples/gallery/*.358"
  "${PROJECT_SOURCE_DIR}/samples/puzzles/*.358" "${PROJECT_SOURCE_DIR}/samples/deals/*.358")
foreach(sample IN LISTS samples)
  tric_embed("${sample}" "${PROJECT_SOURCE_DIR}/samples/${sample}")
endforeach()
file(GLOB warm_ups CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/samples"
  "${PROJECT_SOURCE_DIR}/samples/warm-ups/*.358")
foreach(sample IN LISTS warm_ups)
  tric_embed("puzzles/${sample}" "${PROJECT_SOURCE_DIR}/samples/${sample}")
endforeach()

find_program(TRIC_MSGFMT msgfmt REQUIRED)
file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tool/i18n/*.po")
foreach(catalog IN LISTS catalogs)
  get_filename_component(language "${catalog}" NAME_WE)
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${language}.mo")
  add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalog}"
    COMMAND "${TRIC_MSGFMT}" --no-hash -o "${compiled}" "${catalog}" VERBATIM)
  tric_embed("i18n/${language}.mo" "${compiled}")
endforeach()

set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
file(CONFIGURE OUTPUT "${embedded}" @ONLY CONTENT [[
#include "tool/resources/resources.hpp"
@embedded_data@
std::span<const tric::Resource> tric::all_resources() {
  static const Resource table[] = {
@embedded_table@  };
  return table;
}
]])
set_source_files_properties("${embedded}" PROPERTIES OBJECT_DEPENDS "${embedded_files}"
  COMPILE_OPTIONS "$<$<BOOL:${EMSCRIPTEN}>:-Wno-c23-extensions;-Wno-narrowing>")
target_sources(tric_resources PRIVATE "${embedded}")
