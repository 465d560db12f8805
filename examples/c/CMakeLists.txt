# Builds these examples against an installed Evenhand: cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.18)
project(evenhand_examples LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(evenhand REQUIRED)

foreach(name twentyone rollout)
  add_library(${name} MODULE ${name}.c)
  set_target_properties(${name} PROPERTIES PREFIX "")
  target_link_libraries(${name} PRIVATE evenhand::plugin)
endforeach()

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE evenhand::evenhand)
