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

# Installs a library, its export set and its pkg-config file, in which clade_io is clade-io.
function(clade_install_library target)
  cmake_parse_arguments(PARSE_ARGV 1 pc "" DESCRIPTION "REQUIRES;LIBS")
  string(REPLACE _ - pc_name ${target})
  clade_set_relative_rpath(${target} ${CMAKE_INSTALL_FULL_LIBDIR})
  install(TARGETS ${target} EXPORT ${pc_name}-targets)
  install(EXPORT ${pc_name}-targets NAMESPACE clade:: DESTINATION ${package_dir})

  list(JOIN pc_REQUIRES ", " pc_requires)
  list(PREPEND pc_LIBS -l${target})
  list(JOIN pc_LIBS " " pc_libs)
  file(RELATIVE_PATH pc_includedir
       ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(cmake/clade.pc.in ${pc_name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Installs the optional library clade::NAME if it was built, and else leaves its headers out too.
# What it links with is named three times: as arguments of find_package, as pkg-config's modules and
# as Debian's packages, which the .deb depends on or suggests. Only users of a static library need
# them.
function(clade_install_component name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" DESCRIPTION "CMAKE;PKG_CONFIG;DEPENDS;SUGGESTS")
  if(NOT TARGET clade_${name})
    list(APPEND left_out_headers PATTERN ${name} EXCLUDE PATTERN ${name}.hpp EXCLUDE)
    set(left_out_headers ${left_out_headers} PARENT_SCOPE)
    return()
  endif()
  if(NOT clade_is_static)
    foreach(list CMAKE PKG_CONFIG DEPENDS SUGGESTS)
      set(arg_${list} "")
    endforeach()
  endif()
  clade_install_library(clade_${name} DESCRIPTION ${arg_DESCRIPTION}
                        REQUIRES clade ${arg_PKG_CONFIG})
  string(APPEND load_components "_clade_load_component(${name} \"${arg_CMAKE}\")\n")
  set(load_components "${load_components}" PARENT_SCOPE)
  set(debian_depends ${debian_depends} ${arg_DEPENDS} PARENT_SCOPE)
  set(debian_suggests ${debian_suggests} ${arg_SUGGESTS} PARENT_SCOPE)
endfunction()

set(left_out_headers "")
set(load_components "")
# The loader is opened at run time, so no tool can see that it is needed.
set(debian_depends "ocl-icd-libopencl1 | libopencl1")
set(debian_suggests oclgrind)

if(clade_is_static)
  list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE dl_flags)
  if(MINGW)
    get_target_property(link_options clade INTERFACE_LINK_OPTIONS)
  endif()
  # Not as private fields of the .pc file, so that users need no `--static`.
  clade_install_library(clade DESCRIPTION ${PROJECT_DESCRIPTION}
                        REQUIRES fmt LIBS -pthread ${dl_flags} ${link_options})
  list(APPEND debian_depends libfmt-dev)
else()
  clade_install_library(clade DESCRIPTION ${PROJECT_DESCRIPTION})
endif()
clade_install_component(io DESCRIPTION "NumPy, safetensors, PNG and JPEG files for Clade"
                        CMAKE PNG JPEG PKG_CONFIG libpng libjpeg libexif libzip
                        DEPENDS libpng-dev libjpeg-dev libexif-dev libzip-dev)
clade_install_component(gl DESCRIPTION "OpenGL's objects in Clade's kernels"
                        CMAKE "OpenGL COMPONENTS OpenGL EGL GLX" PKG_CONFIG opengl egl glx
                        SUGGESTS libopengl-dev libegl-dev libglx-dev)
clade_install_component(mpi DESCRIPTION "Clade's tensors and buffers over MPI"
                        CMAKE "MPI COMPONENTS CXX" PKG_CONFIG mpi SUGGESTS libopenmpi-dev)
if(CLADE_BUILD_CLI)
  clade_set_relative_rpath(clade_cli ${CMAKE_INSTALL_FULL_BINDIR})
  install(TARGETS clade_cli EXPORT clade-targets)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT clade.1 COMMAND clade_cli man clade.1 DEPENDS clade_cli VERBATIM)
    add_custom_target(clade_man_page ALL DEPENDS clade.1)
    install(FILES ${PROJECT_BINARY_DIR}/clade.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

install(DIRECTORY include/clade TYPE INCLUDE ${left_out_headers})
install(DIRECTORY kernels DESTINATION ${CMAKE_INSTALL_DATADIR}/clade)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE README.md cmake/copyright TYPE DOC)
install(DIRECTORY examples TYPE DOC)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.svg)

configure_file(cmake/clade-config.cmake.in clade-config.cmake @ONLY)
write_basic_package_version_file(clade-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/add_kernels.cmake ${PROJECT_BINARY_DIR}/clade-config.cmake
              ${PROJECT_BINARY_DIR}/clade-config-version.cmake DESTINATION ${package_dir})

# A parent project's packages are its own affair.
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/archives.cmake)
endif()
