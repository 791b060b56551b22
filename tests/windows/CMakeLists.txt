# A project of its own, which `./dev windows` builds with mingw.cmake. The other tests need POSIX.
cmake_minimum_required(VERSION 3.22)
project(clade_windows_tests LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
foreach(name BUILD_IO BUILD_CLI BUILD_EXAMPLES INSTALL WARNINGS_AS_ERRORS)
  set(CLADE_${name} ON CACHE BOOL "")
endforeach()
add_subdirectory(${root} clade)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
find_package(fmt REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS *_test.cpp ../async/*.cpp ../base/element_type_test.cpp
     ../base/half_test.cpp)
add_executable(library_test ${suites})
set_target_properties(library_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(library_test PRIVATE .. ${root}/src)
target_link_libraries(library_test PRIVATE clade::io fmt::fmt GTest::gmock_main)

add_executable(globals ../process/programs/globals.cpp)
target_link_libraries(globals PRIVATE clade::clade)

foreach(target library_test globals)
  clade_configure_target(${target})
endforeach()
add_custom_target(windows_programs)
add_dependencies(windows_programs clade_cli library_test globals example_saxpy example_kmeans
                 example_pipeline example_regression)
