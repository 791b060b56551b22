find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(clade_cli)
clade_configure_target(clade_cli)
clade_add_sources(clade_cli .)
target_include_directories(clade_cli PRIVATE .)
target_link_libraries(clade_cli PRIVATE clade::io CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(clade_cli PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(clade_cli PROPERTIES OUTPUT_NAME clade EXPORT_NAME cli)
add_executable(clade::cli ALIAS clade_cli)

# These files only parse options and print. Optimising CLI11 in each would double their build time.
file(GLOB commands CONFIGURE_DEPENDS *.cpp)
set_source_files_properties(${commands} PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
