# Gives one of Clade's own targets the project's language level and warnings.
function(clade_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                           $<$<BOOL:${CLADE_WARNINGS_AS_ERRORS}>:-Werror>)
    # What is built does not depend on where the checkout lies.
    target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
  if(MINGW)
    # A unity file has more sections than the 32,767 that an ordinary COFF object can hold.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlapping copies inside std::string's own operators (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Adds every .cpp file below the given folders to a target. A unity build compiles each of those
# folders as one file. Paths that contain system/posix or system/windows are for that system alone.
function(clade_add_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    if(WIN32)
      list(FILTER sources EXCLUDE REGEX system/posix)
    else()
      list(FILTER sources EXCLUDE REGEX system/windows)
    endif()
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    # The macros of windows.h must not reach the other files.
    list(FILTER sources INCLUDE REGEX system/windows)
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()
