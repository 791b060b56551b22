# What `cmake --install` gives. Nothing installed holds an absolute path, so the prefix can be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/clade)
get_target_property(library_type clade TYPE)
string(COMPARE EQUAL ${library_type} STATIC_LIBRARY clade_is_static)

# Lets an installed target find Clade's shared libraries from the folder that it is in.
function(clade_set_relative_rpath target folder)
  if(NOT clade_is_static)
    file(RELATIVE_PATH to_libraries ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${origin}/${to_libraries})
  endif()
endfunction()

# Installs a library and its pkg-config file. REQUIRES is what every user links with. A static
# library's users also need STATIC_REQUIRES and STATIC_LIBS, and get them without `--static`.
function(clade_install_library target pc_name)
  cmake_parse_arguments(PARSE_ARGV 2 pc "" DESCRIPTION "REQUIRES;STATIC_REQUIRES;STATIC_LIBS")
  clade_set_relative_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  install(TARGETS ${target} EXPORT clade-targets)

  set(pc_libs -l${target})
  if(clade_is_static)
    list(APPEND pc_REQUIRES ${pc_STATIC_REQUIRES})
    list(APPEND pc_libs ${pc_STATIC_LIBS})
  endif()
  list(JOIN pc_REQUIRES ", " pc_requires)
  list(JOIN pc_libs " " pc_libs)
  file(RELATIVE_PATH pc_includedir
       ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/clade.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE dl_flags)
clade_install_library(clade clade DESCRIPTION ${PROJECT_DESCRIPTION}
                      STATIC_REQUIRES fmt STATIC_LIBS -pthread ${dl_flags})
if(CLADE_BUILD_IO)
  clade_install_library(clade_io clade-io DESCRIPTION "NumPy, PNG and JPEG files for Clade"
                        REQUIRES clade STATIC_REQUIRES libpng libjpeg)
endif()
if(CLADE_BUILD_CLI)
  clade_set_relative_rpath(clade_cli ${CMAKE_INSTALL_FULL_BINDIR})
  install(TARGETS clade_cli EXPORT clade-targets)
endif()

install(DIRECTORY include/clade TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

install(EXPORT clade-targets NAMESPACE clade:: DESTINATION ${package_dir})
configure_package_config_file(cmake/clade-config.cmake.in clade-config.cmake
                              INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(clade-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/add_kernels.cmake ${PROJECT_BINARY_DIR}/clade-config.cmake
              ${PROJECT_BINARY_DIR}/clade-config-version.cmake DESTINATION ${package_dir})
