# What all of the WebAssembly is compiled and linked with. std::jthread is still "experimental".
add_compile_options(-pthread -fwasm-exceptions -msimd128 -fexperimental-library)
# The engine asks for speed, and all else is made small. The tasks' switch of stacks, in
# tool/platform/browser/page.cpp, works only when optimised.
add_compile_options(-Os)
add_compile_definitions(NDEBUG)
# conda-forge's wasm-opt is too old for this Emscripten, and above -O1 the link would run it.
# The most memory is only a bound: tool/page/start.js works out what to ask for.
add_link_options(-O1 -pthread -fwasm-exceptions -msimd128 -sASSERTIONS=0
  -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_NAME=createTric -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2GB
  -sSTACK_SIZE=2MB -sAUTO_NATIVE_LIBRARIES=0)
