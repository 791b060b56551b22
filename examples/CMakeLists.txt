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
