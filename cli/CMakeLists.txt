find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB commands CONFIGURE_DEPENDS *.cpp)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "[.]")
if(WIN32)
  # They need POSIX; see main.cpp.
  list(FILTER commands EXCLUDE REGEX "/(check|doctor)_command[.]cpp$")
  list(REMOVE_ITEM folders check doctor)
endif()

add_library(clade_commands OBJECT ${commands})
clade_configure_target(clade_commands)
set_target_properties(clade_commands PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# These files only parse options and print. Optimising CLI11 in them would double their build time.
target_compile_options(clade_commands PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_include_directories(clade_commands PUBLIC .)
target_link_libraries(clade_commands PUBLIC clade::io CLI11::CLI11 fmt::fmt
                      nlohmann_json::nlohmann_json)

add_executable(clade_cli)
clade_configure_target(clade_cli)
clade_add_sources(clade_cli ${folders})
target_link_libraries(clade_cli PRIVATE clade_commands ${CMAKE_DL_LIBS})
set_target_properties(clade_cli PROPERTIES OUTPUT_NAME clade EXPORT_NAME cli)
add_executable(clade::cli ALIAS clade_cli)
