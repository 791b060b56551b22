find_package(fmt REQUIRED)
find_package(benchmark QUIET)
# Only the peers link the OpenCL loader. Clade opens it at run time.
find_package(OpenCL REQUIRED)
find_package(Boost QUIET CONFIG)
find_package(Eigen3 QUIET NO_MODULE)

add_custom_target(clade_benchmarks)

function(clade_add_benchmark name)
  add_executable(${name}_bench ${ARGN})
  clade_configure_target(${name}_bench)
  set_target_properties(${name}_bench PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(${name}_bench PRIVATE CL_TARGET_OPENCL_VERSION=300)
  target_link_libraries(${name}_bench PRIVATE clade::clade fmt::fmt OpenCL::OpenCL
                        $<TARGET_NAME_IF_EXISTS:benchmark::benchmark>)
  add_dependencies(clade_benchmarks ${name}_bench)
endfunction()

file(GLOB topics CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS topics)
  cmake_path(GET source STEM topic)
  clade_add_benchmark(${topic} ${source})
endforeach()
target_compile_definitions(compile_time_bench PRIVATE CLADE_BENCH_COMPILER="${CMAKE_CXX_COMPILER}"
                           CLADE_BENCH_INCLUDE_DIR="${PROJECT_SOURCE_DIR}/include")

clade_add_benchmark(tensor tensor/main.cpp tensor/workloads.cpp tensor/plain_peer.cpp)
if(Boost_FOUND)
  target_sources(tensor_bench PRIVATE tensor/boost_peer.cpp)
  target_link_libraries(tensor_bench PRIVATE Boost::headers)
  target_compile_definitions(tensor_bench PRIVATE CLADE_BENCH_BOOST)
endif()
if(Eigen3_FOUND)
  target_sources(tensor_bench PRIVATE tensor/eigen_peer.cpp)
  target_link_libraries(tensor_bench PRIVATE Eigen3::Eigen)
  target_compile_definitions(tensor_bench PRIVATE CLADE_BENCH_EIGEN)
  # GCC warns about its own AVX-512 intrinsics as Eigen uses them.
  set_source_files_properties(tensor/eigen_peer.cpp PROPERTIES COMPILE_OPTIONS
    "-O3;-march=native;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-uninitialized>")
endif()
