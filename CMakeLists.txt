cmake_minimum_required(VERSION 3.18)
project(evenhand VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "AI playtesting and Monte Carlo balance simulator for tabletop games")

option(EVENHAND_TESTS "Build the tests (needs cmocka)" OFF)
option(EVENHAND_WERROR "Treat warnings as errors" OFF)
option(EVENHAND_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c agents/*.c)
list(FILTER library_sources EXCLUDE REGEX "^src/(cli|mpi|wasm|web|kernels/vector)/")
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/alone[.]c$")
file(GLOB wasm_sources CONFIGURE_DEPENDS src/wasm/*.c)
file(GLOB vector_sources CONFIGURE_DEPENDS src/kernels/vector/*.c)

# What every source of ours is compiled with, the tests too.
add_library(evenhand_internal INTERFACE)
target_include_directories(evenhand_internal INTERFACE src/include src .)
target_compile_definitions(evenhand_internal INTERFACE
  _XOPEN_SOURCE=700 EH_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  include(cmake/web/Engine.cmake)
  return()
endif()

include(cmake/InstructionSets.cmake)
include(cmake/Exports.cmake)

find_package(OpenMP REQUIRED COMPONENTS C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(WORKBOOKS REQUIRED IMPORTED_TARGET libzip expat)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
if(NOT LUA_VERSION MATCHES "^5[.]4([.]|$)")
  unset(LUA_FOUND CACHE) # so that the next run looks again
  message(FATAL_ERROR "Evenhand needs Lua 5.4, and found ${LUA_VERSION}. Install 5.4 (Debian and "
    "Ubuntu: liblua5.4-dev), or put the folder of its .pc file first in PKG_CONFIG_PATH.")
endif()
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

target_compile_definitions(evenhand_internal INTERFACE $<$<BOOL:${EVENHAND_X86}>:EH_X86>)
target_include_directories(evenhand_internal SYSTEM INTERFACE ${CSV_INCLUDE_DIR})
target_link_libraries(evenhand_internal INTERFACE OpenMP::OpenMP_C PkgConfig::JANSSON PkgConfig::YAML
  PkgConfig::WORKBOOKS PkgConfig::LUA Threads::Threads Iconv::Iconv ${CSV_LIBRARY} m)

file(GLOB scalar_sources CONFIGURE_DEPENDS src/engine/columns.c src/learn/net.c
  src/kernels/*.c agents/*/*.c)
add_library(libevenhand STATIC ${library_sources})
set_target_properties(libevenhand PROPERTIES OUTPUT_NAME evenhand)
target_link_libraries(libevenhand PUBLIC evenhand_internal ${CMAKE_DL_LIBS})
target_link_options(libevenhand INTERFACE ${EVENHAND_EXPORTS})
evenhand_compile_for(libevenhand AVX2 ${scalar_sources} ${vector_sources})
evenhand_compile_for(libevenhand AVX512 ${vector_sources})

add_library(evenhand_cli OBJECT ${cli_sources})
target_link_libraries(evenhand_cli PRIVATE evenhand_internal)
add_executable(evenhand src/cli/alone.c)
include(cmake/StaticLua.cmake)
target_link_libraries(evenhand PRIVATE evenhand_cli libevenhand)

# Only the page links these. Here they are compiled for gcc's warnings and for the linter.
add_library(evenhand_wasm OBJECT ${wasm_sources})
target_link_libraries(evenhand_wasm PRIVATE evenhand_internal)
if(NOT EVENHAND_TESTS)
  set_target_properties(evenhand_wasm PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

include(cmake/Embed.cmake)
include(cmake/Mpi.cmake)
include(cmake/Install.cmake)
include(cmake/Fuzzing.cmake)

if(EVENHAND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
