# This folder is also a project by itself, for an installed Clade:
#
#   cmake -S . -B build && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.22)
set(is_in_clade ON)
if(NOT TARGET clade::clade)
  set(is_in_clade OFF)
  project(clade_examples LANGUAGES CXX)
  # The hint is the prefix, as long as the folder is where it was installed.
  find_package(clade REQUIRED HINTS ${CMAKE_CURRENT_LIST_DIR}/../../../..)
  set(clade_build_tests ON)
  enable_testing()
endif()

# Builds FOLDER/NAME.cpp into build/examples/NAME, and runs it as the test example.NAME, which
# passes if the program exits with 0; see example.hpp. FOLDER is NAME unless it is given. LAUNCHER
# is a command to start it with, such as mpiexec, and ENVIRONMENT lists VARIABLE=VALUE. A program that
# NEEDS_FILES of the user's is only built.
function(clade_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 arg NEEDS_FILES FOLDER "LIBRARIES;LAUNCHER;ENVIRONMENT")
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  if(arg_FOLDER)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  endif()
  set(target example_${name})
  add_executable(${target} ${folder}/${name}.cpp)
  if(is_in_clade)
    clade_configure_target(${target})
  endif()
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(${target} PRIVATE .)
  set_source_files_properties(${folder}/${name}.cpp PROPERTIES
                              COMPILE_DEFINITIONS EXAMPLE_FOLDER="${folder}")
  target_link_libraries(${target} PRIVATE clade::clade ${arg_LIBRARIES})
  # The device does the work; optimising the host's part would only slow the build.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  if(clade_build_tests AND NOT arg_NEEDS_FILES)
    add_test(NAME example.${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}>)
    set_tests_properties(example.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300
      ENVIRONMENT "CLADE_CACHE_MB=0;${arg_ENVIRONMENT}")
  endif()
endfunction()

clade_add_example(saxpy)
target_precompile_headers(example_saxpy PRIVATE <clade/clade.hpp> <iostream>)
foreach(name pipeline svm black_scholes kmeans heat)
  clade_add_example(${name})
  target_precompile_headers(example_${name} REUSE_FROM example_saxpy)
endforeach()
if(TARGET clade::io)
  foreach(name picture_filter mandelbrot deconvolution regression)
    clade_add_example(${name} LIBRARIES clade::io)
    target_precompile_headers(example_${name} REUSE_FROM example_saxpy)
  endforeach()
  clade_add_example(train NEEDS_FILES LIBRARIES clade::io)
  target_precompile_headers(example_train REUSE_FROM example_saxpy)
  if(TARGET clade::mpi)
    clade_add_example(train_mpi NEEDS_FILES FOLDER train LIBRARIES clade::io clade::mpi)
  endif()
  find_package(nlohmann_json QUIET)
  if(nlohmann_json_FOUND)
    clade_add_example(classify NEEDS_FILES LIBRARIES clade::io nlohmann_json::nlohmann_json)
  else()
    message(WARNING "The example classify is left out: it needs nlohmann/json")
  endif()
endif()
if(TARGET clade::gl)
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
  clade_add_example(particles LIBRARIES clade::gl OpenGL::OpenGL OpenGL::EGL)
endif()
if(TARGET clade::mpi AND is_in_clade)
  clade_add_example(heat_mpi FOLDER heat LIBRARIES clade::mpi
                    LAUNCHER ${PROJECT_SOURCE_DIR}/tests/support/on_ranks 2)
elseif(TARGET clade::mpi)
  # It is for mpirun to start, so it is no test.
  add_executable(heat_mpi heat/heat_mpi.cpp)
  target_include_directories(heat_mpi PRIVATE .)
  target_compile_definitions(heat_mpi PRIVATE EXAMPLE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/heat")
  target_link_libraries(heat_mpi PRIVATE clade::mpi)
endif()

find_package(CLBlast QUIET)
find_package(OpenCL QUIET)
if(CLBlast_FOUND AND OpenCL_FOUND)
  clade_add_example(clblast LIBRARIES clblast OpenCL::OpenCL)
  target_compile_definitions(example_clblast PRIVATE CL_TARGET_OPENCL_VERSION=120)
elseif(clade_build_tests AND is_in_clade)
  message(WARNING "The example clblast is left out: it needs CLBlast and OpenCL's headers")
endif()

# The demo is built with Clade's own tools.
if(NOT is_in_clade)
  return()
endif()
find_package(fmt REQUIRED)

add_executable(clade_demo demo/demo.cpp)
clade_configure_target(clade_demo)
clade_embed_kernels(clade_demo ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(clade_demo PRIVATE clade::io fmt::fmt)

if(clade_build_tests)
  add_test(NAME demo COMMAND clade_demo)
  set_tests_properties(demo PROPERTIES
    ENVIRONMENT CLADE_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/cache
    PASS_REGULAR_EXPRESSION "Tensor formula: kernels: 1 .*Wrote")
endif()
