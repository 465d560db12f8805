# The libraries that the native build takes from the system, built from EVENHAND_SOURCES. Their own
# configure steps take minutes under emscripten, so the few answers that they need are given here.
set(configured ${PROJECT_BINARY_DIR}/configured)
include_directories(SYSTEM ${configured})

# web_library(NAME INCLUDE_FOLDER SOURCE...)
function(web_library name headers)
  add_library(${name} STATIC ${ARGN})
  web_adopt(${name} ${headers})
endfunction()

function(web_adopt name headers)
  set_target_properties(${name} PROPERTIES C_EXTENSIONS ON)
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_link_libraries(evenhand_internal INTERFACE ${name})
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/Lua.cmake)

web_library(csv ${EVENHAND_SOURCES}/libcsv ${EVENHAND_SOURCES}/libcsv/libcsv.c)

set(from ${EVENHAND_SOURCES}/jansson/src)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${from}/jansson_config.h.in ${configured}/jansson_config.h @ONLY)
file(GLOB sources ${from}/*.c)
web_library(jansson ${from} ${sources})
file(CONFIGURE OUTPUT ${configured}/jansson_private_config.h CONTENT "\n")
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)

set(from ${EVENHAND_SOURCES}/libyaml)
web_library(yaml ${from}/include ${from}/src/api.c ${from}/src/parser.c ${from}/src/reader.c
  ${from}/src/scanner.c)
target_compile_definitions(yaml PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0
  YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

set(from ${EVENHAND_SOURCES}/expat/expat/lib)
file(CONFIGURE OUTPUT ${configured}/expat_config.h CONTENT "#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DEV_URANDOM
#define XML_DTD 1
#define XML_GE 1
#define XML_NS
")
web_library(expat ${from} ${from}/xmlparse.c ${from}/xmlrole.c ${from}/xmltok.c)

file(GLOB sources ${EVENHAND_SOURCES}/zlib/*.c)
list(FILTER sources EXCLUDE REGEX "/(gz[a-z]*|compress|uncompr|infback)[.]c$")
web_library(zlib ${EVENHAND_SOURCES}/zlib ${sources})
add_library(ZLIB::ZLIB ALIAS zlib)

# libzip's folder lib has its list of sources, and makes its table of errors.
function(add_libzip)
  set(PROJECT_SOURCE_DIR ${EVENHAND_SOURCES}/libzip)
  foreach(name FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STDBOOL_H STRCASECMP STRDUP
      STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${name} 1)
  endforeach()
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T 4)
  set(ZIP_STATIC 1)
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  file(GLOB config ${PROJECT_SOURCE_DIR}/*config.h.in)
  file(GLOB zipconf ${PROJECT_SOURCE_DIR}/*zipconf.h.in)
  configure_file(${config} ${configured}/zip/config.h)
  configure_file(${zipconf} ${configured}/zipconf.h)
  add_subdirectory(${PROJECT_SOURCE_DIR}/lib libzip)
  target_include_directories(zip PRIVATE ${configured}/zip)
  web_adopt(zip ${PROJECT_SOURCE_DIR}/lib)
endfunction()
add_libzip()
