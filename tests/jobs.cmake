# Which tests run on which runtime. By default each runtime does the job that only it can do, which
# is what CI has time for. With CLADE_TEST_MATRIX each runs all that it can.

# The modules that speak to the driver, whose faults they work around.
set(driver_modules raw device memory program queue runtime gl)
# The modules whose tests spend their time in the driver's compiler.
set(kernel_modules tensor ops)
# Those build hundreds of programs once each, and storing them would take PoCL 40% longer.
set(uncached ENVIRONMENT CLADE_CACHE_MB=0)
set(long COST 100)
# An exit waits only seconds for a build, which a busy machine could overrun.
set(alone RUN_SERIAL)
# Makes PoCL 3.1 offer a choice.
set(two_devices "POCL_DEVICES=pthread pthread")
# Intel's compiler takes a third of PoCL's time, so it gets the breadth.
set(quickest system)
if(intel IN_LIST CLADE_TEST_RUNTIMES)
  set(quickest intel)
endif()
# It takes twice as long if it vectorises, so outside the matrix only a few tests get that.
set(unvectorised CL_CONFIG_USE_VECTORIZER=False)

foreach(module base async graph compiler io input stress)
  clade_add_job(${module} system)
endforeach()
# Waiting as on NVIDIA's driver.
clade_add_job(queue system NAME polling ENVIRONMENT CLADE_WAIT=poll)

if(CLADE_TEST_MATRIX)
  foreach(runtime system intel pocl7 oclgrind)
    foreach(module ${driver_modules} kernels bindings cli)
      clade_add_job(${module} ${runtime})
    endforeach()
    clade_add_job(process ${runtime} ${alone})
  endforeach()
  # `./dev simulate` records the kernels of the jobs with this label.
  set(simulated CTEST_LABEL generates_kernels)
  set_tests_properties(kernels.system PROPERTIES LABELS generates_kernels)
  foreach(module ${kernel_modules})
    # Small shards keep each job well within its time limit, and let a run be resumed.
    clade_add_job(${module} intel SHARDS 16 ${uncached} ${long})
    clade_add_job(${module} rusticl WITHOUT cpu_kernels SHARDS 16 ${uncached} ${long})
    # PoCL takes up to nine times as long over kernels for a GPU if it optimises them. Version 7.1
    # runs these modules only once, under ASan.
    clade_add_job(${module} system WITHOUT gpu_kernels SHARDS 16 ${uncached} ${long} ${simulated})
    clade_add_job(${module} system NAME unoptimised LABELS gpu_kernels SHARDS 16
                  ${uncached} POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable ${long} ${simulated})
    clade_add_job(${module} oclgrind LABELS small SHARDS 2 ${uncached})
  endforeach()
else()
  # PoCL 7.1 runs `queue` and `runtime` under the sanitizers, and the others in the matrix.
  foreach(module ${driver_modules})
    clade_add_job(${module} system)
    foreach(runtime intel oclgrind)
      clade_add_job(${module} ${runtime} WITHOUT no_driver)
    endforeach()
  endforeach()
  foreach(module ${kernel_modules})
    clade_add_job(${module} ${quickest} SHARDS 3 ${uncached} ${unvectorised} ${long})
    clade_add_job(${module} intel NAME vectorised LABELS each_runtime WITHOUT gpu_kernels
                  ${uncached} ${long})
    clade_add_job(${module} rusticl LABELS each_runtime WITHOUT cpu_kernels ${uncached} ${long})
    clade_add_job(${module} oclgrind LABELS small ${uncached} ${long})
  endforeach()
  foreach(module bindings cli)
    clade_add_job(${module} ${quickest} ENVIRONMENT ${unvectorised})
  endforeach()
  # With its vectoriser off, Intel's runtime can give one shuffle the lane of the one before.
  clade_add_job(kernels ${quickest})
  clade_add_job(process ${quickest} ${alone})
  clade_add_job(kernels oclgrind)
  if(NOT quickest STREQUAL system)
    foreach(module ${kernel_modules} cli process)
      clade_add_job(${module} system LABELS each_runtime WITHOUT gpu_kernels ${long})
    endforeach()
  endif()
endif()

if(CLADE_BUILD_GL)
  add_test(NAME gl.glx COMMAND xvfb-run --auto-servernum $<TARGET_FILE:gl_test>)
  set_tests_properties(gl.glx PROPERTIES TIMEOUT 300 ENVIRONMENT "CLADE_TEST_GLX=1;${two_devices}")
endif()

if(CLADE_BUILD_MPI)
  function(clade_add_mpi_job name ranks choice environment)
    add_test(NAME mpi.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/on_ranks ${ranks}
                                      $<TARGET_FILE:mpi_test> ${choice})
    set_tests_properties(mpi.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
                         ENVIRONMENT "CLADE_CACHE_MB=0;${environment}")
  endfunction()
  clade_add_mpi_job(two_ranks 2 --without-labels=ends_mpi ${two_devices})
  clade_add_mpi_job(one_rank 1 --labels=any_ranks "")
  clade_add_mpi_job(three_ranks 3 --labels=any_ranks CLADE_TEST_MPI_THREADS=multiple)
  clade_add_mpi_job(no_threads 2 --labels=any_ranks CLADE_TEST_MPI_THREADS=single)
  clade_add_mpi_job(finalize 2 --labels=ends_mpi "")
endif()

# The examples that take a model or a text get a tiny one.
function(clade_check_example name)
  if(NOT TARGET example_${name})
    return()
  endif()
  add_test(NAME example.${name}
           COMMAND ${on_runtime} ${quickest} ${CLADE_TEST_PYTHON} -B
                   ${CMAKE_CURRENT_SOURCE_DIR}/examples/check_${name}.py $<TARGET_FILE:example_${name}> ${ARGN})
  set_tests_properties(example.${name} PROPERTIES TIMEOUT 900 ${long}
    ENVIRONMENT "CLADE_CACHE_MB=0;${unvectorised}"
    SKIP_REGULAR_EXPRESSION "No module named 'safetensors';cannot make a network namespace")
endfunction()
clade_check_example(classify)
if(TARGET example_train_mpi)
  clade_check_example(train ${CMAKE_CURRENT_SOURCE_DIR}/support/on_ranks 2 $<TARGET_FILE:example_train_mpi>)
else()
  clade_check_example(train)
endif()

if(TARGET clade_python)
  get_directory_property(python DIRECTORY ../python DEFINITION Python_EXECUTABLE)
  function(clade_add_python_job runtime tests)
    if(runtime IN_LIST CLADE_TEST_RUNTIMES)
      add_test(NAME python.${runtime}
               COMMAND ${on_runtime} ${runtime} ${python} -B -m pytest -p no:cacheprovider -W error -rs
                       ${CMAKE_CURRENT_SOURCE_DIR}/${tests})
      set_tests_properties(python.${runtime} PROPERTIES TIMEOUT 900 ENVIRONMENT CLADE_CACHE_MB=0
        ENVIRONMENT_MODIFICATION PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python)
    endif()
  endfunction()
  clade_add_python_job(system python)
  # Sharing memory depends on the driver.
  clade_add_python_job(intel python/test_exchange.py)
  clade_add_python_job(pocl7 python/test_exchange.py)
endif()

if(oclgrind IN_LIST CLADE_TEST_RUNTIMES)
  add_test(NAME oclgrind_can_fail
           COMMAND ${on_runtime} oclgrind $<TARGET_FILE:raw_test> --gtest_also_run_disabled_tests
                   --gtest_filter=RawCalls.*WriteOutOfBounds:RawCalls.ReportAStatus)
  set_tests_properties(oclgrind_can_fail PROPERTIES
    PASS_REGULAR_EXPRESSION "Oclgrind found errors:.*Invalid write")
  clade_add_job(ops oclgrind NAME tensor_core_memory LABELS much_local_memory
                ENVIRONMENT OCLGRIND_LOCAL_MEM_SIZE=262144)
  set_tests_properties(ops.tensor_core_memory PROPERTIES FAIL_REGULAR_EXPRESSION SKIPPED)
  if(TARGET launch_recorder)
    add_test(NAME simulation
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/simulation/check $<TARGET_FILE:launch_recorder>
                     $<TARGET_FILE:tensor_test>)
  endif()
endif()

if(CLADE_TEST_MATRIX AND CLADE_INSTALL AND CLADE_BUILD_CLI)
  set(with_this_compiler ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER}
      "CXXFLAGS=${CMAKE_CXX_FLAGS}" "CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
      CMAKE_GENERATOR=${CMAKE_GENERATOR})
  add_test(NAME package.from_archives
           COMMAND ${with_this_compiler} ${CMAKE_CURRENT_SOURCE_DIR}/package/from_archives
                   ${PROJECT_BINARY_DIR})
  set_tests_properties(package.from_archives PROPERTIES COST 100)
  add_test(NAME package.released_0_1_0
           COMMAND ${with_this_compiler} ${CMAKE_CURRENT_SOURCE_DIR}/package/released_programs
                   ${PROJECT_BINARY_DIR} c686229)
  set_tests_properties(package.released_0_1_0 PROPERTIES COST 100 SKIP_RETURN_CODE 77)
  set(same_parts "")
  foreach(part IO GL MPI CLI)
    list(APPEND same_parts -DCLADE_BUILD_${part}=${CLADE_BUILD_${part}})
  endforeach()
  add_test(NAME package.as_subproject
           COMMAND ${with_this_compiler} ${CMAKE_CURRENT_SOURCE_DIR}/package/as_subproject
                   $<IF:$<BOOL:${BUILD_SHARED_LIBS}>,OFF,ON> ${same_parts})
  set_tests_properties(package.as_subproject PROPERTIES COST 200)
endif()
