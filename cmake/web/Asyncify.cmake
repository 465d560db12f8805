# cmake -P: lets the functions of OBJECTS wait in host.listen, and optimises MODULE.
execute_process(COMMAND ${NM} --defined-only ${OBJECTS} OUTPUT_VARIABLE symbols
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " [tT] [^\n]+" names "${symbols}")
list(TRANSFORM names REPLACE "^ . " "")
list(REMOVE_DUPLICATES names)
# Static functions of one name are told apart by a number.
list(TRANSFORM names REPLACE ".+" "\\0,\\0.*")
list(JOIN names "," names)
file(WRITE ${MODULE}.waiting "${names}")
# It warns of each name that is not there.
execute_process(COMMAND wasm-opt ${MODULE} -o ${MODULE} --asyncify
  --pass-arg=asyncify-imports@host.listen --pass-arg=asyncify-onlylist@@${MODULE}.waiting
  -O2 --one-caller-inline-max-function-size=0 --strip-debug --strip-producers
  --enable-simd --enable-exception-handling
  RESULT_VARIABLE failed ERROR_VARIABLE complaints)
file(REMOVE ${MODULE}.waiting)
if(failed)
  file(REMOVE ${MODULE})
  message(FATAL_ERROR "wasm-opt failed:\n${complaints}")
endif()
