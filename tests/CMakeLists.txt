# Each test_*.c is one cmocka program.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  C_COMPILER="${CMAKE_C_COMPILER}" SOURCE_DIR="${PROJECT_SOURCE_DIR}" EVENHAND_BINARY="$<TARGET_FILE:evenhand>")
target_link_libraries(test_support PUBLIC libevenhand PkgConfig::CMOCKA)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS test_*.c)
if(NOT TARGET evenhand-mpi)
  message(WARNING "MPI was not found, so evenhand-mpi is not tested")
  list(FILTER test_sources EXCLUDE REGEX "/mpi/[^/]*$")
endif()
foreach(source IN LISTS test_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  target_compile_options(${name} PRIVATE -O1) # the time goes in the library
  add_dependencies(${name} evenhand)
  if(source MATCHES "/mpi/[^/]*$")
    add_dependencies(${name} evenhand-mpi)
    target_compile_definitions(${name} PRIVATE MPIEXEC="${MPIEXEC_EXECUTABLE}")
  endif()
  add_test(NAME ${name} COMMAND ${name})
  # LLVM's OpenMP leaks a little when a team that it kept has to grow, and LeakSanitizer objects.
  # Tests run side by side, so a thread that spins while it waits takes another's time.
  set_tests_properties(${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT "KMP_HOT_TEAMS_MAX_LEVEL=0;OMP_WAIT_POLICY=passive;XDG_CACHE_HOME=/dev/null")
endforeach()

if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
  add_subdirectory(fuzz)
endif()
