# What `cmake --install` puts where, and the Debian package. The installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(made ${PROJECT_BINARY_DIR}/installed)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS evenhand libevenhand)
if(TARGET evenhand-mpi)
  set_target_properties(evenhand-mpi PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS evenhand-mpi COMPONENT mpi)
endif()
install(DIRECTORY src/include/evenhand TYPE INCLUDE)
install(DIRECTORY examples DESTINATION ${data}/evenhand PATTERN build EXCLUDE PATTERN *.so EXCLUDE)
install(DIRECTORY experiments DESTINATION ${data}/evenhand PATTERN *.md EXCLUDE)
install(DIRECTORY docs results TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

# The program writes its own man page and completion.
function(evenhand_generate kind name destination)
  add_custom_command(OUTPUT ${made}/${name} DEPENDS evenhand
    COMMAND evenhand --generate ${kind} > ${made}/${name})
  add_custom_target(generate_${kind} ALL DEPENDS ${made}/${name})
  install(FILES ${made}/${name} DESTINATION ${destination})
endfunction()

# Debian's zsh reads vendor-completions under /usr, and site-functions under /usr/local.
if(NOT CMAKE_CROSSCOMPILING)
  evenhand_generate(man evenhand.1 ${CMAKE_INSTALL_MANDIR}/man1)
  evenhand_generate(bash evenhand ${data}/bash-completion/completions)
  evenhand_generate(fish evenhand.fish ${data}/fish/vendor_completions.d)
  evenhand_generate(zsh _evenhand ${data}/zsh/site-functions)
  install(FILES ${made}/_evenhand DESTINATION ${data}/zsh/vendor-completions)
endif()

# The library is static, so a program that embeds it links what it does.
get_target_property(dependencies evenhand_internal INTERFACE_LINK_LIBRARIES)
set(link_flags)
foreach(dependency IN LISTS dependencies CMAKE_DL_LIBS)
  if(dependency MATCHES "^PkgConfig::(.*)")
    list(APPEND link_flags ${${CMAKE_MATCH_1}_LDFLAGS})
  elseif(dependency STREQUAL OpenMP::OpenMP_C)
    list(APPEND link_flags ${OpenMP_C_FLAGS})
  elseif(dependency STREQUAL Threads::Threads)
    list(APPEND link_flags ${CMAKE_THREAD_LIBS_INIT})
  elseif(dependency STREQUAL Iconv::Iconv)
    if(NOT Iconv_IS_BUILT_IN)
      list(APPEND link_flags ${Iconv_LIBRARIES})
    endif()
  elseif(IS_ABSOLUTE ${dependency})
    list(APPEND link_flags ${dependency})
  else()
    list(APPEND link_flags -l${dependency})
  endif()
endforeach()
list(APPEND link_flags ${EVENHAND_EXPORTS})

list(JOIN link_flags " " pc_libraries)
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
  ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name evenhand evenhand-plugin)
  configure_file(cmake/${name}.pc.in ${made}/${name}.pc @ONLY)
  install(FILES ${made}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/evenhand)
configure_package_config_file(cmake/evenhand-config.cmake.in ${made}/evenhand-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(${made}/evenhand-config-version.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES ${made}/evenhand-config.cmake ${made}/evenhand-config-version.cmake
  DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
# A cluster needs evenhand-mpi built against its own MPI, so the package leaves that component out.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};evenhand;Unspecified;/")
set(CPACK_PACKAGE_CONTACT "The Evenhand project" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
  GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION "Evenhand plays a tabletop game millions of times and says, with error
bars, whether the seats are fair, whether skill pays, how long it runs
and which cards matter.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-qt | gnuplot-x11, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "gcc, pkg-config, libcsv-dev, libexpat1-dev, libjansson-dev, liblua5.4-dev, libyaml-dev, libzip-dev")
include(CPack)
