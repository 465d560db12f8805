# evenhand-mpi is the same command line, with src/mpi in place of cli/alone.c. Nothing else links MPI.
find_package(MPI 3 COMPONENTS C QUIET)
if(NOT MPI_C_FOUND)
  message(STATUS "MPI was not found, so evenhand-mpi is not built")
  return()
endif()

file(GLOB mpi_sources CONFIGURE_DEPENDS src/mpi/*.c)
add_executable(evenhand-mpi ${mpi_sources})
target_link_libraries(evenhand-mpi PRIVATE evenhand_cli libevenhand MPI::MPI_C)
set_source_files_properties(src/mpi/launch.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
