# clade_add_kernels(TARGET FILES FILE.cl...
#                   [DEFINES NAME[=VALUE]...] [INCLUDE_DIRS FOLDER...] [OPTIONS TEXT...]
#                   [VARIANTS NAME=VALUE,VALUE...] [NAMESPACE NAME] [DEVICE DEVICE | NO_DEVICE])
#
# Runs `clade bind` on each file during the build, so that the target can include "FILE.hpp", and
# links the target with clade::clade. docs/bindings.md has the details.

# A function keeps the policies that held where it was defined. This one has CMake adapt depfiles.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

function(clade_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg NO_DEVICE "NAMESPACE;DEVICE"
                        "FILES;DEFINES;INCLUDE_DIRS;OPTIONS;VARIANTS")
  if(NOT arg_FILES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "clade_add_kernels: give a target, then FILES and the .cl files")
  endif()
  if(NOT TARGET clade::cli)
    message(FATAL_ERROR "clade_add_kernels needs the clade command: build Clade with "
                        "CLADE_BUILD_IO and CLADE_BUILD_CLI on")
  endif()

  list(TRANSFORM arg_DEFINES PREPEND -D)
  list(TRANSFORM arg_INCLUDE_DIRS PREPEND -I)
  list(TRANSFORM arg_OPTIONS PREPEND --options=)
  list(TRANSFORM arg_NAMESPACE PREPEND --namespace=)
  list(TRANSFORM arg_DEVICE PREPEND --device=)
  list(TRANSFORM arg_VARIANTS PREPEND --variant=)
  if(arg_NO_DEVICE)
    list(APPEND arg_DEVICE --no-device)
  endif()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_kernels)
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    cmake_path(GET file STEM LAST_ONLY stem)
    set(header ${folder}/${stem}.hpp)
    get_target_property(sources ${target} SOURCES)
    if(header IN_LIST sources)
      message(FATAL_ERROR "clade_add_kernels: ${target} has two files that would give ${stem}.hpp")
    endif()
    add_custom_command(
      OUTPUT ${header}
      COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
      COMMAND clade::cli bind ${file} -o ${header} --depfile ${header}.d
              ${arg_DEFINES} ${arg_INCLUDE_DIRS} ${arg_OPTIONS} ${arg_VARIANTS} ${arg_NAMESPACE}
              ${arg_DEVICE}
      DEPENDS ${file} clade::cli
      DEPFILE ${header}.d
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      COMMENT "Binding the kernels of ${stem}"
      VERBATIM)
    target_sources(${target} PRIVATE ${header})
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
  # Through properties, since a target may not mix the two forms of target_link_libraries.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES clade::clade)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES clade::clade)
endfunction()

cmake_policy(POP)
