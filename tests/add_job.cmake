# How jobs.cmake and sanitizers/jobs.cmake add their tests.

set(on_runtime ${CMAKE_CURRENT_SOURCE_DIR}/support/on_runtime)

# Adds the CTest test MODULE.RUNTIME, or MODULE.NAME, if that module and that runtime are there. It runs
# the tests that have one of LABELS and none of WITHOUT; see support/labels.hpp. With SHARDS they
# are dealt out among so many processes. The other options become properties of CTest's.
function(clade_add_job module runtime)
  cmake_parse_arguments(PARSE_ARGV 2 arg RUN_SERIAL "NAME;SHARDS;COST;CTEST_LABEL"
                        "LABELS;WITHOUT;ENVIRONMENT")
  if(NOT TARGET ${module}_test OR NOT runtime IN_LIST CLADE_TEST_RUNTIMES)
    return()
  endif()
  if(NOT arg_NAME)
    set(arg_NAME ${runtime})
  endif()
  if(NOT arg_SHARDS)
    set(arg_SHARDS 1)
  endif()
  if(NOT CLADE_TEST_MATRIX)
    list(APPEND arg_WITHOUT exhaustive)
  endif()
  list(JOIN arg_LABELS , labels)
  list(JOIN arg_WITHOUT , without)
  foreach(shard RANGE 1 ${arg_SHARDS})
    set(name ${module}.${arg_NAME})
    set(environment ${arg_ENVIRONMENT})
    if(arg_SHARDS GREATER 1)
      string(APPEND name .${shard})
      math(EXPR index "${shard} - 1")
      list(APPEND environment GTEST_TOTAL_SHARDS=${arg_SHARDS} GTEST_SHARD_INDEX=${index})
    endif()
    add_test(NAME ${name} COMMAND ${on_runtime} ${runtime} $<TARGET_FILE:${module}_test>
                                  --labels=${labels} --without-labels=${without})
    set_tests_properties(${name} PROPERTIES TIMEOUT 3600 ENVIRONMENT "${environment}"
                         RUN_SERIAL ${arg_RUN_SERIAL} COST "${arg_COST}" LABELS "${arg_CTEST_LABEL}")
  endforeach()
endfunction()
