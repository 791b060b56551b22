find_package(Eigen3 REQUIRED NO_MODULE)
find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
# The system's Python comes first: it is the one that has the distribution's NumPy and Pillow.
find_program(CLADE_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)

set(CLADE_TEST_RUNTIMES system CACHE STRING "Of system, intel, pocl7, rusticl and oclgrind")
option(CLADE_TEST_MATRIX "Run every test on every runtime that can run it" OFF)

# What every test program shares: `main`, and the helpers in support/.
add_library(clade_test_support STATIC)
clade_configure_target(clade_test_support)
clade_add_sources(clade_test_support support)
target_include_directories(clade_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(clade_test_support PUBLIC CLADE_TEST_PYTHON="${CLADE_TEST_PYTHON}")
target_include_directories(clade_test_support SYSTEM PRIVATE ${CLADE_JSON_INCLUDE_DIR})
target_link_libraries(clade_test_support PUBLIC clade::clade GTest::gmock fmt::fmt rapidcheck)
# Tests spend their time in the driver; optimising them would only slow the build.
target_compile_options(clade_test_support PUBLIC -O0)

target_precompile_headers(clade PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <complex>
  <condition_variable> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <set>
  <span> <string> <thread> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
target_precompile_headers(clade_test_support PRIVATE <algorithm> <complex> <filesystem> <future>
  <random> <thread> <fmt/format.h> <gmock/gmock.h> <clade/clade.hpp>)

# Builds the .cpp files of one folder into the program `<module>_test`. jobs.cmake says where it runs.
function(clade_add_module_test module)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/*.cpp)
  add_executable(${module}_test ${sources})
  clade_configure_target(${module}_test)
  target_link_libraries(${module}_test PRIVATE clade_test_support)
  # Each batch would instantiate GoogleMock's templates again.
  set_target_properties(${module}_test PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM clade_test_support
                        UNITY_BUILD_BATCH_SIZE 16)
endfunction()

foreach(module base async graph compiler raw device memory program queue runtime tensor ops stress
             kernels process)
  clade_add_module_test(${module})
endforeach()

# These share the interpreters of the tensors' tests.
file(GLOB of_autodiff CONFIGURE_DEPENDS tensor/autodiff/*.cpp)
target_sources(tensor_test PRIVATE ${of_autodiff})

# These take their matrices from LAPACK's generators, and some answers from LAPACK.
find_library(CLADE_TEST_LAPACKE lapacke REQUIRED)
find_library(CLADE_TEST_BLAS blas REQUIRED)
file(GLOB against_lapack CONFIGURE_DEPENDS tensor/lapack/*.cpp)
target_sources(tensor_test PRIVATE ${against_lapack})
target_link_libraries(tensor_test PRIVATE ${CLADE_TEST_LAPACKE} ${CLADE_TEST_BLAS})

clade_embed_kernels(kernels_test ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
target_link_libraries(kernels_test PRIVATE Eigen3::Eigen)

# Its files include the Khronos headers in different orders.
set_target_properties(raw_test PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(raw_test PRIVATE
  CL_TARGET_OPENCL_VERSION=300 CL_USE_DEPRECATED_OPENCL_1_0_APIS)

# What takes a process of its own to see: exits, the environment, a shared cache.
foreach(program globals scenario)
  add_executable(process_${program} process/programs/${program}.cpp)
  clade_configure_target(process_${program})
  target_include_directories(process_${program} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(process_${program} PRIVATE clade::clade fmt::fmt)
  add_dependencies(process_test process_${program})
endforeach()

if(CLADE_BUILD_IO)
  clade_add_module_test(io)
  target_link_libraries(io_test PRIVATE clade::io)
  # These hand their tensors to NumPy in files.
  file(GLOB against_numpy CONFIGURE_DEPENDS tensor/numpy/*.cpp)
  target_sources(tensor_test PRIVATE ${against_numpy})
  target_link_libraries(tensor_test PRIVATE clade::io)
  target_sources(stress_test PRIVATE stress/io/file_job.cpp)
  target_link_libraries(stress_test PRIVATE clade::io)
  target_compile_definitions(stress_test PRIVATE CLADE_TEST_IO)
endif()
if(CLADE_BUILD_GL)
  find_package(X11 REQUIRED)
  clade_add_module_test(gl)
  add_library(glx_context OBJECT gl/glx/context.cpp)
  clade_configure_target(glx_context)
  target_include_directories(glx_context PRIVATE .)
  target_link_libraries(glx_context PUBLIC OpenGL::GLX X11::X11)
  target_link_libraries(gl_test PRIVATE clade::gl glx_context OpenGL::OpenGL OpenGL::EGL)
endif()
if(CLADE_BUILD_MPI)
  clade_add_module_test(mpi)
  target_link_libraries(mpi_test PRIVATE clade::mpi MPI::MPI_CXX)
endif()
if(CLADE_BUILD_CLI)
  clade_add_module_test(cli)
  add_library(faulty_driver MODULE cli/preload/faulty_driver.cpp)
  clade_configure_target(faulty_driver)
  target_compile_definitions(faulty_driver PRIVATE CL_TARGET_OPENCL_VERSION=120)
  target_link_libraries(faulty_driver PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(cli_test clade_cli faulty_driver)
  # What every parser does with odd input. It has the fuzz targets, for seeded runs.
  clade_add_module_test(input)
  clade_add_sources(input_test input/fuzz)
  target_sources(input_test PRIVATE ../cli/run/literal.cpp ../cli/run/numbers.cpp ../cli/run/value.cpp)
  set_target_properties(input_test PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(input_test PRIVATE ../cli)
  target_include_directories(input_test SYSTEM PRIVATE ${CLADE_XXHASH_INCLUDE_DIR})
  target_compile_definitions(input_test PRIVATE XXH_INLINE_ALL)
  target_link_libraries(input_test PRIVATE clade::io)
  add_custom_command(TARGET input_test POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E
                     copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/input/seeds seeds)
  clade_add_module_test(bindings)
  clade_add_kernels(bindings_test FILES bindings/kernels/bound.cl INCLUDE_DIRS bindings/kernels/lib
                    DEFINES "BIAS=(1.0f / 2)" NAMESPACE bound::kernels)
  clade_add_kernels(bindings_test FILES bindings/kernels/portable.cl NO_DEVICE
                    VARIANTS REAL=float,double TIMES=1,100)
  # Hidden from clang-tidy, which runs without a build and so without the generated header.
  set_target_properties(bindings_test PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()

add_subdirectory(cross_compile)

# For `./dev simulate`.
find_package(OpenCL QUIET)
if(OpenCL_FOUND)
  add_library(launch_recorder MODULE simulation/recorder.cpp)
  clade_configure_target(launch_recorder)
  target_compile_definitions(launch_recorder PRIVATE CL_TARGET_OPENCL_VERSION=120)
  target_link_libraries(launch_recorder PRIVATE OpenCL::OpenCL fmt::fmt ${CMAKE_DL_LIBS})
endif()

add_test(NAME tools
         COMMAND ${CLADE_TEST_PYTHON} -B -m unittest tests.test_generator tests.test_check_includes
                 tests.test_doc_code tests.test_manual
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
add_test(NAME generated_code
         COMMAND ${CLADE_TEST_PYTHON} -B -m unittest --verbose tests.test_committed_output
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
set_tests_properties(generated_code PROPERTIES SKIP_REGULAR_EXPRESSION "no registry at hand")

# The code on these pages is compiled and run, and must print what the page says.
set(doc_code ${PROJECT_SOURCE_DIR}/tools/doc_code.py)
foreach(page README.md docs/tutorial.md)
  cmake_path(GET page STEM name)
  set(page ${PROJECT_SOURCE_DIR}/${page})
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${page} ${doc_code} VERBATIM
                     COMMAND ${CLADE_TEST_PYTHON} ${doc_code} extract ${page} ${name}.cpp)
  add_executable(manual_${name} ${name}.cpp)
  target_compile_options(manual_${name} PRIVATE -O0)
  target_link_libraries(manual_${name} PRIVATE clade::clade)
  add_test(NAME manual.${name}
           COMMAND ${CLADE_TEST_PYTHON} ${doc_code} run ${page} $<TARGET_FILE:manual_${name}>)
  set_tests_properties(manual.${name} PROPERTIES ENVIRONMENT CLADE_CACHE_MB=0)
endforeach()

# A common mistake gives one compile error, which says what to write.
function(add_mistake name expression advice)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/mistakes/${name}.cpp)
  file(WRITE ${source} "#include <clade/tensor/tensor.hpp>\nconst auto x = ${expression};\n")
  add_test(NAME mistake.${name} COMMAND_EXPAND_LISTS
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only ${source}
                   "-I$<JOIN:$<TARGET_PROPERTY:clade,INTERFACE_INCLUDE_DIRECTORIES>,;-I>")
  set_tests_properties(mistake.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${advice}"
                                                  FAIL_REGULAR_EXPRESSION "error: .*error: ")
endfunction()
add_mistake(pointer "clade::Tensor::from(new float[4], {2, 2})" "pass std::span")
add_mistake(mixed_numbers "clade::Tensor::from({1, 2.5})" "write 1.0 for 1")

include(add_job.cmake)
if(CLADE_TEST_SANITIZER)
  include(sanitizers/jobs.cmake)
else()
  include(jobs.cmake)
endif()
