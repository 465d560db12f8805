set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and one bit can change an agent's move.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wcast-qual -Wwrite-strings)
# Our constants are enumerators, which C makes plain ints. A recent clang's -Wconversion
# holds them to the rule of C++20, which forbids mixing one with a double.
add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)

if(EVENHAND_WERROR)
  add_compile_options(-Werror)
endif()

if(EVENHAND_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  add_compile_definitions(EH_SANITIZED)
  # A loop with the sanitizers' checks in it cannot be vectorised, whatever its pragma asks.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
endif()
