find_package(fmt REQUIRED)

add_executable(clade_demo demo/demo.cpp)
clade_configure_target(clade_demo)
clade_embed_kernels(clade_demo ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(clade_demo PRIVATE clade::io fmt::fmt)
