# engine/licences/NAME.txt, for all that the two WebAssembly programs hold of other people's work.
# Every text is read from the source that is compiled, or from the installed toolchain.

set(licences ${PROJECT_BINARY_DIR}/engine/licences)
file(REMOVE_RECURSE ${licences})

# Sets `result` to the stretch of a file from `first` up to the next `after`.
function(read_between result path first after)
  file(READ ${path} text)
  string(FIND "${text}" "${first}" start)
  if(start GREATER_EQUAL 0)
    string(SUBSTRING "${text}" ${start} -1 text)
    string(FIND "${text}" "${after}" length)
  endif()
  if(start LESS 0 OR length LESS 0)
    message(FATAL_ERROR "${path} no longer has its licence between \"${first}\" and \"${after}\". "
      "Read it, and mend ${CMAKE_CURRENT_FUNCTION_LIST_FILE}.")
  endif()
  string(SUBSTRING "${text}" 0 ${length} text)
  set(${result} "${text}\n" PARENT_SCOPE)
endfunction()

# `note` says what the page uses it for, and whatever else its licence wants said.
function(write_licence name package version note text)
  file(WRITE ${licences}/${name}.txt
    "${note}\n\nIts source is Debian's source package ${package}, version ${version}:\n"
    "    apt-get source ${package}=${version}\n\n${text}")
endfunction()

function(source_licence name package note text)
  file(STRINGS ${EVENHAND_SOURCES}/${package}/debian/changelog heading LIMIT_COUNT 1)
  string(REGEX REPLACE "^[^(]*[(]([^)]*)[)].*" "\\1" version "${heading}")
  write_licence(${name} ${package} ${version} "${note}" "${text}")
endfunction()

function(file_licence package path note)
  file(READ ${EVENHAND_SOURCES}/${package}/${path} text)
  source_licence(${package} ${package} "${note}" "${text}")
endfunction()

function(lua_licence)
  read_between(text ${EVENHAND_SOURCES}/lua5.4/src/lua.h "* Copyright (C) 1994" "\n*****")
  string(REGEX REPLACE "(^|\n)[*] ?" "\\1" text "${text}")
  source_licence(Lua lua5.4 "Lua runs the games' rules. Evenhand builds it with two small changes:
a yield returns where it would jump, and a poll lets an endless loop be stopped.
They are in Evenhand's source, and scripts/web makes them." "${text}")
endfunction()

# Its licence wants each notice kept, and some of its files have their own.
function(gnuplot_licence)
  set(folder ${EVENHAND_SOURCES}/gnuplot)
  file(READ ${folder}/Copyright text)
  file(GLOB paths ${folder}/src/*.c ${folder}/term/svg.trm)
  foreach(path IN LISTS paths)
    file(STRINGS ${path} lines REGEX "^[ *]*Copyright.*[0-9][0-9][0-9][0-9]")
    list(TRANSFORM lines REPLACE "^[ *]+" "")
    list(APPEND authors ${lines})
  endforeach()
  list(REMOVE_DUPLICATES authors)
  list(JOIN authors "\n" authors)
  source_licence(gnuplot gnuplot "gnuplot draws the plots. It is compiled from the released source,
unchanged and without Debian's patches, with SVG as its only terminal."
    "${text}\nIts files also say:\n${authors}\n")
endfunction()

function(toolchain_licences)
  set(copyright /usr/share/doc/emscripten/copyright)
  execute_process(COMMAND dpkg-query --show "--showformat=\${source:Version}" emscripten
    OUTPUT_VARIABLE version RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The page's licences are read from Debian's emscripten. Install that package.")
  endif()

  read_between(authors ${copyright} "\nCopyright:" "\nLicense-Grant:")
  read_between(terms ${copyright} "\nLicense: Expat\n Permission" "\n\n")
  string(REPLACE "\n .\n" "\n\n" text "${authors}${terms}")
  write_licence(emscripten emscripten ${version}
    "emscripten's runtime joins the compiled C to the browser. It includes dlmalloc,
which Doug Lea put in the public domain." "${text}")

  file(READ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT text)
  write_licence(musl emscripten ${version} "musl is the C library, as emscripten has it." "${text}")

  file(READ /usr/share/common-licenses/Apache-2.0 text)
  read_between(terms ${copyright} "\nLicense: Apache-2.0 with LLVM exception\n As an" "\nComment:")
  string(REPLACE "\n .\n" "\n\n" text "${text}${terms}")
  write_licence(compiler-rt emscripten ${version}
    "compiler-rt, of the LLVM Project, does the arithmetic that WebAssembly lacks." "${text}")
endfunction()

file_licence(expat expat/COPYING "Expat reads the XML in workbooks.")
file_licence(jansson LICENSE "Jansson reads and writes JSON.")
file_licence(libyaml License "LibYAML reads experiment files.")
file_licence(libzip LICENSE "libzip opens workbooks.")
file_licence(zlib LICENSE "zlib unpacks workbooks.")
read_between(notice ${EVENHAND_SOURCES}/libcsv/libcsv.c "Copyright" "\n")
file_licence(libcsv COPYING.LESSER "libcsv reads CSV files.
${notice}It is under the GNU Lesser General Public License, version 2.1 or later, and you may
put your own version of it in this page. Take Evenhand's source, run scripts/web, change
the copy of libcsv that it unpacked under build/, and run scripts/web again: it compiles
and links everything afresh into build/evenhand.html.")
lua_licence()
gnuplot_licence()
toolchain_licences()
