# A plug-in links against nothing, and finds the public functions in the program that loads it.
# EVENHAND_EXPORTS makes the linker offer those, and no others.
file(GLOB public_headers CONFIGURE_DEPENDS src/include/evenhand/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})
set(EVENHAND_EXPORTS)
foreach(header IN LISTS public_headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\n[a-z][a-z0-9_ ]*[ *]eh_[a-z0-9_]+\\(" declarations "${text}")
  list(FILTER declarations EXCLUDE REGEX "^\n(static|typedef) ")
  list(TRANSFORM declarations REPLACE ".*[ *](eh_[a-z0-9_]+)\\($"
    "-Wl,--undefined=\\1,--export-dynamic-symbol=\\1")
  list(APPEND EVENHAND_EXPORTS ${declarations})
endforeach()
