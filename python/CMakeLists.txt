find_package(fmt REQUIRED)
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(clade_python NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
clade_configure_target(clade_python)
target_include_directories(clade_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(clade_python PRIVATE clade::io fmt::fmt)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Calls within Clade are then direct, and cannot meet another copy of it.
  target_link_options(clade_python PRIVATE LINKER:--exclude-libs,ALL)
endif()
set(package ${CMAKE_CURRENT_BINARY_DIR}/clade)
set_target_properties(clade_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                      UNITY_BUILD_BATCH_SIZE 0)

if(SKBUILD)
  install(TARGETS clade_python LIBRARY DESTINATION clade)
else()
  # With this folder on PYTHONPATH, `import clade` takes the sources as they are.
  file(MAKE_DIRECTORY ${package})
  file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/clade clade/*.py*)
  foreach(module IN LISTS modules)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/clade/${module} ${package}/${module} SYMBOLIC COPY_ON_ERROR)
  endforeach()
endif()
