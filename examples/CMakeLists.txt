# Builds FOLDER/NAME.cpp into build/examples/NAME, and runs it as the test example.NAME, which
# passes if the program exits with 0; see example.hpp. FOLDER is NAME unless it is given. LAUNCHER
# is a command to start it with, such as mpiexec, and ENVIRONMENT lists VARIABLE=VALUE.
function(clade_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER "LIBRARIES;LAUNCHER;ENVIRONMENT")
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  if(arg_FOLDER)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  endif()
  set(target example_${name})
  add_executable(${target} ${folder}/${name}.cpp)
  clade_configure_target(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(${target} PRIVATE .)
  set_source_files_properties(${folder}/${name}.cpp PROPERTIES
                              COMPILE_DEFINITIONS EXAMPLE_FOLDER="${folder}")
  target_link_libraries(${target} PRIVATE clade::clade ${arg_LIBRARIES})
  # The device does the work; optimising the host's part would only slow the build.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  if(clade_build_tests)
    add_test(NAME example.${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}>)
    set_tests_properties(example.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300
      ENVIRONMENT "CLADE_CACHE_MB=0;${arg_ENVIRONMENT}")
  endif()
endfunction()

foreach(name saxpy pipeline svm black_scholes kmeans heat)
  clade_add_example(${name})
endforeach()
foreach(name picture_filter mandelbrot)
  clade_add_example(${name} LIBRARIES clade::io)
endforeach()
target_precompile_headers(example_saxpy PRIVATE <clade/clade.hpp> <iostream>)
foreach(name pipeline svm black_scholes kmeans heat picture_filter mandelbrot)
  target_precompile_headers(example_${name} REUSE_FROM example_saxpy)
endforeach()
if(CLADE_BUILD_GL)
  clade_add_example(particles LIBRARIES clade::gl OpenGL::OpenGL OpenGL::EGL)
endif()
if(CLADE_BUILD_MPI)
  clade_add_example(heat_mpi FOLDER heat LIBRARIES clade::mpi
                    LAUNCHER ${PROJECT_SOURCE_DIR}/tests/support/on_ranks 2)
endif()

find_package(CLBlast QUIET)
find_package(OpenCL QUIET)
if(CLBlast_FOUND AND OpenCL_FOUND)
  clade_add_example(clblast LIBRARIES clblast OpenCL::OpenCL)
  target_compile_definitions(example_clblast PRIVATE CL_TARGET_OPENCL_VERSION=120)
elseif(clade_build_tests)
  message(WARNING "The example clblast is left out: it needs CLBlast and OpenCL's headers")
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
