# What `./dev sanitize` runs when it is given no module: the target `sanitized_tests` builds the tests
# with CTest's label `sanitized`. CLADE_TEST_SANITIZER is address or thread. Without
# CLADE_TEST_MATRIX they are those of the code that has threads.

target_compile_definitions(stress_test PRIVATE CLADE_TEST_SANITIZER)
add_custom_target(sanitized_tests)

# Takes the options of `clade_add_job`.
function(clade_sanitize module)
  clade_add_job(${module} pocl7 ${ARGN} CTEST_LABEL sanitized)
  add_dependencies(sanitized_tests ${module}_test)
endfunction()

# Faults that the sanitizer must report, which shows that the other tests can fail.
add_executable(planted_test sanitizers/${CLADE_TEST_SANITIZER}_test.cpp)
clade_configure_target(planted_test)
target_link_libraries(planted_test PRIVATE clade_test_support)
# It gets every sanitizer that the library has, whichever the other tests leave out.
separate_arguments(all_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
set_source_files_properties(sanitizers/${CLADE_TEST_SANITIZER}_test.cpp PROPERTIES
                            COMPILE_OPTIONS "${all_flags}")

foreach(module planted async queue runtime)
  clade_sanitize(${module})
endforeach()
if(CLADE_TEST_MATRIX OR CLADE_TEST_SANITIZER STREQUAL thread)
  clade_sanitize(queue NAME polling ENVIRONMENT CLADE_WAIT=poll)
  clade_sanitize(stress LABELS threads COST 100)
endif()
if(NOT CLADE_TEST_MATRIX)
  # UBSan doubles the time that the tests' own code takes to compile.
  target_compile_options(clade_test_support PUBLIC -fno-sanitize=undefined)
  return()
endif()

foreach(module device memory program)
  clade_sanitize(${module})
endforeach()
if(CLADE_TEST_SANITIZER STREQUAL thread)
  clade_sanitize(stress NAME polling LABELS threads ENVIRONMENT CLADE_WAIT=poll)
  clade_sanitize(tensor LABELS threads)
else()
  clade_sanitize(stress NAME fault_sweep WITHOUT threads COST 200)
  foreach(module base graph compiler kernels io)
    clade_sanitize(${module})
  endforeach()
  foreach(module tensor ops)
    clade_sanitize(${module} WITHOUT gpu_kernels SHARDS 16 ENVIRONMENT CLADE_CACHE_MB=0 COST 100)
  endforeach()
endif()
