# gnuplot for the page: engine/gnuplot.mjs and engine/gnuplot.wasm.
#
# Its licence puts conditions on a binary made from changed source, so it must be unpacked without
# Debian's patches, and no file of it is edited: config.h and the include path make every choice.

set(gnuplot_source ${EVENHAND_SOURCES}/gnuplot)
set(gnuplot_config ${CMAKE_CURRENT_LIST_DIR}/gnuplot)
set(gnuplot_build ${PROJECT_BINARY_DIR}/gnuplot)
set(gnuplot_output ${PROJECT_BINARY_DIR}/engine/gnuplot)

if(EXISTS ${gnuplot_source}/.pc/applied-patches)
  file(STRINGS ${gnuplot_source}/.pc/applied-patches gnuplot_patches)
  if(gnuplot_patches)
    message(FATAL_ERROR "${gnuplot_source} has Debian's patches applied, which gnuplot's licence "
      "counts as changes. Unpack it with dpkg-source --skip-patches.")
  endif()
endif()

# Its short list of terminals asks for these two by name, and gets SVG alone.
file(CONFIGURE OUTPUT ${gnuplot_build}/dumb.trm CONTENT "#include \"svg.trm\"\n")
file(CONFIGURE OUTPUT ${gnuplot_build}/post.trm CONTENT "\n")

file(GLOB gnuplot_sources ${gnuplot_source}/src/*.c)
list(FILTER gnuplot_sources EXCLUDE REGEX "/(bf_test|bitmap|gpexecute|gplt_x11|strftime|vms)[.]c$")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/engine)

# One call of the compiler takes none of the project's flags, and starts Python once, not 50 times.
add_custom_command(OUTPUT ${gnuplot_build}/gnuplot.o
  COMMAND ${CMAKE_C_COMPILER} -r -Os -w -std=gnu11 -ffp-contract=off -DHAVE_CONFIG_H
    -I${gnuplot_config} -I${gnuplot_build} -I${gnuplot_source}/src -I${gnuplot_source}/term
    ${gnuplot_sources} -o ${gnuplot_build}/gnuplot.o
  DEPENDS ${gnuplot_sources} ${gnuplot_config}/config.h
  COMMENT "Compiling gnuplot"
  VERBATIM)

# Linking with -Os would double the time of this build, to take 40 kB off the page.
add_custom_command(OUTPUT ${gnuplot_output}.mjs ${gnuplot_output}.wasm
  COMMAND ${CMAKE_C_COMPILER} -O1 ${gnuplot_build}/gnuplot.o -o ${gnuplot_output}.mjs
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
    -sINVOKE_RUN=0 -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=FS,callMain -sWASM_BIGINT
    -sTOTAL_STACK=2MB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH
  DEPENDS ${gnuplot_build}/gnuplot.o
  COMMENT "Linking gnuplot"
  VERBATIM)
add_custom_target(gnuplot ALL DEPENDS ${gnuplot_output}.mjs ${gnuplot_output}.wasm)
