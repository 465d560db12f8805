# Embeds examples/starter, which `evenhand new` writes, as the rows {name, bytes} of a C array.
file(GLOB starter_files CONFIGURE_DEPENDS examples/starter/*.lua examples/starter/*.csv
  examples/starter/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${starter_files})

set(starter_rows "")
foreach(path IN LISTS starter_files)
  get_filename_component(name ${path} NAME)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND starter_rows "{\"${name}\", (const char[]){${bytes}0}},\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/starter.inc CONTENT "@starter_rows@" @ONLY)
target_include_directories(evenhand SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
