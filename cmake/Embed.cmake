# evenhand_embed(TARGET NAME FILE...): NAME.inc holds the files as the rows {name, bytes} of a C array.
function(evenhand_embed target list)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(rows "")
  foreach(path IN LISTS ARGN)
    get_filename_component(name ${path} NAME)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND rows "{\"${name}\", (const char[]){${bytes}0}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${list}.inc CONTENT "@rows@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()

# What `evenhand new` writes.
file(GLOB starter_files CONFIGURE_DEPENDS examples/starter/*.lua examples/starter/*.csv
  examples/starter/*.yaml)
evenhand_embed(evenhand_cli starter ${starter_files})

# The built-in games that `evenhand bench` also times in Lua.
evenhand_embed(libevenhand twins examples/dogs.lua examples/pig.lua examples/tictactoe.lua)
