# The project that `released_programs` puts around the examples of an earlier release.
cmake_minimum_required(VERSION 3.22)
project(released_programs CXX)
find_package(clade 0.1 REQUIRED)
enable_testing()

# What the examples took from the release's own build.
include(cmake/embed.cmake)
function(clade_configure_target target)
endfunction()
set(clade_build_tests ON)
if(TARGET clade::gl)
  set(CLADE_BUILD_GL ON)
  find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
endif()
if(TARGET clade::mpi)
  set(CLADE_BUILD_MPI ON)
endif()
add_subdirectory(examples)

foreach(page README tutorial)
  add_executable(${page} ${page}.cpp)
  target_link_libraries(${page} PRIVATE clade::clade)
endforeach()
