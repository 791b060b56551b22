find_package(fmt REQUIRED)
find_package(benchmark QUIET)
# Only the peers link the OpenCL loader. Clade opens it at run time.
find_package(OpenCL REQUIRED)
find_package(Boost QUIET CONFIG)
find_package(Eigen3 QUIET NO_MODULE)
find_library(CLBLAST_LIBRARY clblast)
find_library(OPENBLAS_LIBRARY openblas)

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

clade_add_benchmark(compare compare/main.cpp compare/formulas.cpp compare/host.cpp
                    compare/indexing.cpp compare/library_operations.cpp compare/numpy_compute.cpp compare/numpy_memory.cpp
                    compare/opencl_peers.cpp compare/standard_peers.cpp)

clade_add_benchmark(programs programs/main.cpp programs/networks.cpp programs/runner.cpp
                    programs/simulations.cpp programs/statistics.cpp programs/training.cpp
                    programs/transformers.cpp)

clade_add_benchmark(linalg linalg/main.cpp programs/runner.cpp)
clade_add_benchmark(signals signals/main.cpp programs/runner.cpp)
find_path(VKFFT_INCLUDE_DIR vkFFT.h)
if(VKFFT_INCLUDE_DIR)
  add_executable(vkfft_peer signals/vkfft_peer.cpp)
  clade_configure_target(vkfft_peer)
  target_include_directories(vkfft_peer SYSTEM PRIVATE ${VKFFT_INCLUDE_DIR})
  target_compile_definitions(vkfft_peer PRIVATE CL_TARGET_OPENCL_VERSION=120 VKFFT_BACKEND=3)
  target_link_libraries(vkfft_peer PRIVATE clade::clade OpenCL::OpenCL)
  add_dependencies(clade_benchmarks vkfft_peer)
endif()

# Adds compare/<name>_peers.cpp if its library was found.
function(clade_add_peer name library)
  if(library AND (TARGET ${library} OR EXISTS ${library}))
    string(TOUPPER ${name} upper)
    target_sources(compare_bench PRIVATE compare/${name}_peers.cpp)
    target_link_libraries(compare_bench PRIVATE ${library})
    target_compile_definitions(compare_bench PRIVATE CLADE_BENCH_${upper})
  endif()
endfunction()
clade_add_peer(boost Boost::headers)
clade_add_peer(eigen Eigen3::Eigen)
clade_add_peer(clblast ${CLBLAST_LIBRARY})
clade_add_peer(openblas ${OPENBLAS_LIBRARY})
# GCC warns about its own AVX-512 intrinsics as Eigen uses them.
set_source_files_properties(compare/eigen_peers.cpp PROPERTIES COMPILE_OPTIONS
  "-O3;-march=native;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-uninitialized>")

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
  add_executable(cuda_peers compare/cuda_peers.cu)
  add_executable(cub_peer group/cub_peer.cu)
  set_target_properties(cuda_peers cub_peer PROPERTIES CUDA_STANDARD 17 CUDA_ARCHITECTURES all-major)
  target_link_libraries(cuda_peers PRIVATE CUDA::cublas)
  add_dependencies(clade_benchmarks cuda_peers cub_peer)
endif()
