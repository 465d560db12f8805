# Each fuzz_*.c is one libFuzzer program, and the target `fuzzers` builds them all.
add_library(fuzz_support STATIC EXCLUDE_FROM_ALL fuzz.c mutate_json.c reports.c ../support/zipped.c
  ../../src/cli/flags.c)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_definitions(fuzz_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(fuzz_support PRIVATE -fsanitize=fuzzer-no-link)
target_link_libraries(fuzz_support PUBLIC libevenhand)

add_custom_target(fuzzers)
add_dependencies(fuzzers evenhand) # it makes the seeds that only this version can go on from
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE fuzz_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer -Wl,--undefined=LLVMFuzzerTestOneInput)
  add_dependencies(fuzzers ${name})
endforeach()
