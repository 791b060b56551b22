find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)

# What every test program shares: `main`, and the helpers in support/.
add_library(clade_test_support STATIC)
clade_configure_target(clade_test_support)
clade_add_sources(clade_test_support support)
target_include_directories(clade_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(clade_test_support PUBLIC clade::clade GTest::gmock fmt::fmt rapidcheck)
# Tests spend their time in the driver; optimising them would only slow the build.
target_compile_options(clade_test_support PUBLIC -O0)

# Builds the .cpp files of one folder into the test program `<room>_test`.
function(clade_add_room_test room)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${room}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${room}_test ${sources})
  clade_configure_target(${room}_test)
  target_link_libraries(${room}_test PRIVATE clade_test_support)
  add_test(NAME ${room} COMMAND ${room}_test)
endfunction()

foreach(room base async raw device memory program queue graph compiler runtime ops tensor)
  clade_add_room_test(${room})
endforeach()
