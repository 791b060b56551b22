cmake_minimum_required(VERSION 3.22)
project(clade VERSION 0.0.1 DESCRIPTION "Computing on any OpenCL device" LANGUAGES CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()
set(clade_build_tests OFF)
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  set(clade_build_tests ON)
  enable_testing()
endif()

option(CLADE_BUILD_IO "Build clade::io, which needs libpng and libjpeg" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CLADE_BUILD_CLI "Build the clade command" ${PROJECT_IS_TOP_LEVEL}
                       CLADE_BUILD_IO OFF)
cmake_dependent_option(CLADE_BUILD_EXAMPLES "Build the examples" ${clade_build_tests}
                       CLADE_BUILD_IO OFF)
option(CLADE_BUILD_BENCHMARKS "Build the benchmarks, which need their peer libraries" OFF)
option(CLADE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/targets.cmake)
include(cmake/embed.cmake)

add_subdirectory(src)
if(CLADE_BUILD_EXAMPLES AND EXISTS ${PROJECT_SOURCE_DIR}/examples/CMakeLists.txt)
  add_subdirectory(examples)
endif()
if(CLADE_BUILD_BENCHMARKS AND EXISTS ${PROJECT_SOURCE_DIR}/bench/CMakeLists.txt)
  add_subdirectory(bench)
endif()
if(clade_build_tests)
  add_subdirectory(tests)
endif()
