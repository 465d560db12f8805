# evenhand_embed(TARGET NAME FILE...): NAME.inc holds the files as the rows {name, bytes} of a C array.
# A name is a path within examples/.
function(evenhand_embed target list)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(rows "")
  foreach(path IN LISTS ARGN)
    get_filename_component(path ${path} ABSOLUTE)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/examples ${path})
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND rows "{\"${name}\", (const char[]){${bytes}0}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${list}.inc CONTENT "@rows@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/embedded)
endfunction()

# What `evenhand new` writes: each FOLDER/game.lua with the sheets and the experiment beside it, and
# each GAME.lua that stands alone.
set(starter_files ${PROJECT_SOURCE_DIR}/examples/genres/experiment.yaml
  ${PROJECT_SOURCE_DIR}/examples/dogs.lua)
foreach(folder starter genres/* battlefield)
  file(GLOB found CONFIGURE_DEPENDS examples/${folder}/*.lua examples/${folder}/*.csv
    examples/${folder}/*.yaml)
  list(APPEND starter_files ${found})
endforeach()
evenhand_embed(libevenhand starters ${starter_files})

# The built-in games that `evenhand bench` also times in Lua, and a card game.
evenhand_embed(libevenhand twins examples/dogs.lua examples/pig.lua examples/tictactoe.lua
  examples/eights.lua)

# What every page holds, in the order that src/page/html/document.c expects.
evenhand_embed(libevenhand page src/page/html/style.css src/page/html/sort.js)
