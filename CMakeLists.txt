cmake_minimum_required(VERSION 3.22)
project(clade VERSION 0.0.1 DESCRIPTION "Computing on any OpenCL device" LANGUAGES CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

option(CLADE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, examples and benchmarks" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

include(cmake/targets.cmake)
include(cmake/embed.cmake)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
