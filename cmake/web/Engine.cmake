# The page's engine: the whole command as engine/evenhand.wasm, with its loader, gnuplot and the
# licences. scripts/web configures this.
set(EVENHAND_SOURCES "" CACHE PATH "The folder that scripts/sources filled")
set(engine ${PROJECT_BINARY_DIR}/engine)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128 -Wno-unknown-pragmas)

# emcc takes longer to start than most of our files take to compile, so its clang is called directly.
execute_process(COMMAND ${CMAKE_C_COMPILER} -sSUPPORT_LONGJMP=wasm --cflags OUTPUT_VARIABLE flags
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^[0-9]+" version ${CMAKE_C_COMPILER_VERSION})
find_program(EVENHAND_CLANG NAMES clang-${version} clang REQUIRED)
string(REPLACE "<CMAKE_C_COMPILER>" "${EVENHAND_CLANG} ${flags}" CMAKE_C_COMPILE_OBJECT
  "${CMAKE_C_COMPILE_OBJECT}")

include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

# src/wasm stands in for these.
set(sources ${library_sources} ${cli_sources})
list(FILTER sources EXCLUDE
  REGEX "src/(cli/bar|platform/(guard|library|pages|process|signals|threads|usage|watchdog))[.]c$")
list(APPEND sources ${wasm_sources})

# A worker hears of others only between its own tasks, so to wait is to unwind the stack and build it
# again. That slows a function down, so only those that can be on the stack then are made able to.
set(may_wait "src/(cli|wasm|tools|studies|harness)/|src/(engine/(runner|schedule)|learn/(train|trainer|contest)|report/folder|page/gnuplot)[.]c$")
set(waiting_sources ${sources})
list(FILTER waiting_sources INCLUDE REGEX "${may_wait}")
list(FILTER sources EXCLUDE REGEX "${may_wait}")
add_library(libevenhand OBJECT ${sources})
add_library(waiting OBJECT ${waiting_sources})
target_link_libraries(libevenhand PUBLIC evenhand_internal)
target_link_libraries(waiting PUBLIC evenhand_internal)
target_include_directories(waiting SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

# With -O1 the linker leaves the functions as they are, for Asyncify.cmake to optimise.
add_executable(evenhand)
set_target_properties(evenhand PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${engine})
target_link_libraries(evenhand PRIVATE waiting libevenhand)
target_link_options(evenhand PRIVATE -O1 --profiling-funcs -sSUPPORT_LONGJMP=wasm -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sINVOKE_RUN=0 -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=FS,ENV -sWASM_BIGINT
  -sTOTAL_STACK=4MB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sWARN_ON_UNDEFINED_SYMBOLS=0 -Wl,--stack-first)
add_custom_command(TARGET evenhand POST_BUILD
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DMODULE=${engine}/evenhand.wasm
    "-DOBJECTS=$<TARGET_OBJECTS:waiting>" -P ${CMAKE_CURRENT_LIST_DIR}/Asyncify.cmake
  VERBATIM)

include(${CMAKE_CURRENT_LIST_DIR}/Gnuplot.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
