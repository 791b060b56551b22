# A project of its own, which `./dev fuzz` builds with Clang. Each program has only the sources
# that its parser needs, so none needs the library or a driver.
cmake_minimum_required(VERSION 3.22)
project(clade_fuzzers LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
include(${root}/cmake/targets.cmake)
include(${root}/cmake/embed.cmake)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libexif REQUIRED IMPORTED_TARGET libexif)

set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)

function(clade_add_fuzzer name)
  list(TRANSFORM ARGN REPLACE ".+" "${root}/\\0.cpp" OUTPUT_VARIABLE sources)
  add_executable(${name} entry.cpp ../fuzz/${name}.cpp ${sources})
  clade_configure_target(${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${name} PRIVATE ${root}/include ${root}/src ${root}/cli ${root}/tests)
  target_compile_definitions(${name} PRIVATE
    CLADE_FUZZ_TARGET=${name} XXH_INLINE_ALL _GLIBCXX_ASSERTIONS)
  target_compile_options(${name} PRIVATE -O1 -gline-tables-only ${sanitizers})
  target_link_options(${name} PRIVATE ${sanitizers})
  target_link_libraries(${name} PRIVATE fmt::fmt)
endfunction()

set(types src/base/dtype src/base/element_type src/base/narrow)
set(arrays ${types} src/base/half src/graph/shape src/io/host_array src/program/scalar)
set(array_files ${arrays} src/base/output_file src/base/system/posix src/io/input_file)
set(texts src/base/text src/program/directives src/program/line_name src/program/source
    src/program/source_map)

clade_add_fuzzer(binaries ${types} src/base/text src/program/binary_file src/program/cache_entry
                 src/program/spirv)
clade_add_fuzzer(build_log ${texts} src/program/rewrite_log)
set(macros ${texts} src/program/expand_macros src/program/include_search src/program/kernel_libraries
    src/program/tokens)
clade_add_fuzzer(declarations ${macros} ${types} src/program/constant_expression
                 src/program/declared_type src/program/parse_declarations src/program/preprocess
                 src/program/type_names)
clade_add_fuzzer(exif src/io/orientation)
target_link_libraries(exif PRIVATE PkgConfig::libexif)
clade_add_fuzzer(includes ${macros} src/program/computed_names src/program/inline_includes
                 src/program/known_macros)
foreach(name declarations includes)
  clade_embed_kernel_table(${name} ${root}/kernels program/kernel_libraries.inc)
endforeach()
clade_add_fuzzer(npy ${array_files} src/io/npy src/io/npy_header)
clade_add_fuzzer(npz ${array_files} src/io/npy src/io/npy_header src/io/npz)
target_link_libraries(npz PRIVATE PkgConfig::libzip)
clade_add_fuzzer(properties src/base/enum_names src/device/properties src/raw/generated/enums)
clade_add_fuzzer(run_values ${arrays} cli/run/literal cli/run/numbers cli/run/value)
clade_add_fuzzer(safetensors ${array_files} src/io/safetensors)
clade_add_fuzzer(tuning_table src/runtime/tuning/tuning_text)
