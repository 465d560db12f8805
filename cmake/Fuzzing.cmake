# clang's sanitized build also serves libFuzzer. Only the code that reads and reports tells it
# what an input reached, so games are played as fast as without it.
if(EVENHAND_TESTS AND EVENHAND_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
  set(readers ${library_sources} ${cli_sources})
  list(FILTER readers INCLUDE REGEX
    "/src/(core|catalog|files|formats|page|result|report|plan|saved|harness|studies|tools)/|/src/cli/flags.c$")
  set_property(SOURCE ${readers} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
