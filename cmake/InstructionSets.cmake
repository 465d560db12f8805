# Hot sources are compiled again for each instruction set, and src/core/isa.c picks at run time.
set(x86 OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(x86 ON)
endif()
option(EVENHAND_X86 "Build the AVX2 and AVX-512 kernels" ${x86})

set(AVX2_FLAGS -mavx2 -mbmi -mbmi2 -mpopcnt)
set(AVX512_FLAGS ${AVX2_FLAGS} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
# AddressSanitizer checks a copy of over 64 bytes by a call, which makes these kernels up to a
# hundred times slower. The same source keeps its checks as AVX2.
if(EVENHAND_SANITIZE)
  list(APPEND AVX512_FLAGS -fno-sanitize=address)
endif()

# evenhand_compile_for(TARGET AVX2|AVX512 SOURCE...)
function(evenhand_compile_for target isa)
  if(NOT EVENHAND_X86 OR NOT ARGN)
    return()
  endif()
  add_library(${target}_${isa} OBJECT ${ARGN})
  target_compile_options(${target}_${isa} PRIVATE ${${isa}_FLAGS})
  target_compile_definitions(${target}_${isa} PRIVATE EH_FOR_${isa})
  target_link_libraries(${target}_${isa} PRIVATE evenhand_internal)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${isa}>)
endfunction()
