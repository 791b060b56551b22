find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
# xxHash is used header-only, so that users of the static library need not link it.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(clade)
add_library(clade::clade ALIAS clade)
clade_configure_target(clade)
clade_add_sources(clade base async raw device memory program queue graph compiler runtime ops tensor)
clade_embed_kernels(clade ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(clade
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(clade PRIVATE XXH_INLINE_ALL)
set_source_files_properties(base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS CLADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(clade PRIVATE fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(clade PROPERTIES
  POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
