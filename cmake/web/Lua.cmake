# Lua, with two changes that a browser calls for. They are made to copies, and the build fails if a
# place to change is not found.
set(from ${EVENHAND_SOURCES}/lua5.4/src)
file(GLOB sources ${from}/l*.c)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib)[.]c$")

# In the file that has been read into `code`, replaces each match of a regular expression.
function(change pattern replacement)
  if(NOT code MATCHES "${pattern}")
    message(FATAL_ERROR "The source of Lua has no \"${pattern}\"; see cmake/web/Lua.cmake.")
  endif()
  string(REGEX REPLACE "${pattern}" "${replacement}" code "${code}")
  set(code "${code}" PARENT_SCOPE)
endfunction()

macro(use_changed name)
  file(CONFIGURE OUTPUT ${configured}/lua/${name} CONTENT "#include \"wasm/ticks.h\"\n@code@" @ONLY)
  list(REMOVE_ITEM sources ${from}/${name})
  list(APPEND sources ${configured}/lua/${name})
endmacro()

# 1. Every choice is a yield, and a longjmp costs a thousand instructions here. So a yield returns,
# wherever no C function waits between it and lua_resume.
set(yielded "l_unlikely(L->status == LUA_YIELD)")
file(READ ${from}/ldo.c code)
change("\n    luaD_throw\\(L, LUA_YIELD\\);" "\n    if (getCcalls(L) == 1) return 0;\\0")
change("\n  api_checknelems\\(L, n\\);" "\n  if (${yielded}) return 0;\\0")
change("\n    +api_checknelems\\(L, n\\);" "\n  if (${yielded}) return;\\0")
change("while \\(\\(ci = L->ci\\) != &L->base_ci" "\\0 && !${yielded}")
change("luaD_rawrunprotected\\(L, resume, &nargs\\);" "\\0 if (!status) status = L->status;")
use_changed(ldo.c)

file(READ ${from}/lvm.c code)
change("luaD_precall\\(L, ra, nresults\\)\\) == NULL\\)" "\\0 if (${yielded}) return; else")
change("luaD_pretailcall\\(L, ci, ra, b, delta\\)\\) < 0\\)[^;]*;" "\\0 else if (${yielded}) return;")

# 2. For the watchdog, it ticks in each loop of a script, of a pattern and of the table library.
change("(trap = ci->u.l.trap|trap = L->hookmask)" "EH_TICK(), \\0")
use_changed(lvm.c)

file(READ ${from}/lstrlib.c code)
change("\n  init:" "\\0 EH_TICK();")
use_changed(lstrlib.c)

file(READ ${from}/ltablib.c code)
change("#include \"lualib.h\"" "\\0\n#define lua_geti(L, t, i) (EH_TICK(), lua_geti(L, t, i))")
use_changed(ltablib.c)

file(CONFIGURE OUTPUT ${configured}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
web_library(lua ${from} ${sources})
# As one file, its core looks keys up without a call.
set(libraries ${sources})
list(FILTER libraries INCLUDE REGEX "lib[.]c$")
set_source_files_properties(${libraries} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(lua PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(lua PRIVATE -O3)
target_include_directories(lua PRIVATE src)
# As Debian builds it.
target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)
