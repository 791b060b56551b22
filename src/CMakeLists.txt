find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
# These are used header-only, so that users of the static library need neither.
find_path(CLADE_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(CLADE_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)

# Makes the library `target`, known to users as clade::<name>, from the given modules.
function(clade_add_library target name)
  add_library(${target})
  add_library(clade::${name} ALIAS ${target})
  clade_configure_target(${target})
  clade_add_sources(${target} ${ARGN})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE fmt::fmt)
  # Static and shared libraries have the same objects, so changing between them only links again.
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL ""
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

set(modules base async raw device memory program queue runtime)
# CI runs ASan on no other module; see tests/sanitizers/jobs.cmake.
if(NOT CLADE_TEST_SANITIZER STREQUAL address OR CLADE_TEST_MATRIX)
  list(APPEND modules graph compiler ops interpreter tensor autodiff)
endif()
clade_add_library(clade clade ${modules})
clade_embed_kernels(clade ${CMAKE_CURRENT_SOURCE_DIR})
clade_embed_kernel_table(clade ${PROJECT_SOURCE_DIR}/kernels program/kernel_libraries.inc)
target_include_directories(clade SYSTEM PRIVATE
  ${CLADE_XXHASH_INCLUDE_DIR} ${CLADE_JSON_INCLUDE_DIR})
target_compile_definitions(clade PRIVATE XXH_INLINE_ALL)
set_source_files_properties(base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS CLADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(clade PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# See base/system/windows/exit.cpp.
if(MINGW)
  target_link_options(clade INTERFACE -Wl,--wrap=exit)
endif()

if(CLADE_BUILD_IO)
  find_package(PNG REQUIRED)
  find_package(JPEG REQUIRED)
  # Debian's libzip-dev has no CMake package that works without its tools.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CLADE_LIBZIP REQUIRED libzip)
  pkg_check_modules(CLADE_LIBEXIF REQUIRED libexif)
  clade_add_library(clade_io io io)
  target_include_directories(clade_io SYSTEM PRIVATE ${CLADE_JSON_INCLUDE_DIR} ${CLADE_LIBZIP_INCLUDE_DIRS}
                             ${CLADE_LIBEXIF_INCLUDE_DIRS})
  target_link_libraries(clade_io PUBLIC clade PRIVATE PNG::PNG JPEG::JPEG ${CLADE_LIBZIP_LDFLAGS}
                        ${CLADE_LIBEXIF_LDFLAGS})
endif()

if(CLADE_BUILD_GL)
  clade_add_library(clade_gl gl gl)
  target_link_libraries(clade_gl PUBLIC clade PRIVATE OpenGL::OpenGL OpenGL::EGL OpenGL::GLX)
endif()

if(CLADE_BUILD_MPI)
  clade_add_library(clade_mpi mpi mpi)
  target_link_libraries(clade_mpi PUBLIC clade PRIVATE MPI::MPI_CXX Threads::Threads)
endif()
