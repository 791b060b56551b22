# Compiles each of Clade's files alone, which shows a missing #include that a unity build hides.
# Only the headers that take half of that time are precompiled.
set(CMAKE_UNITY_BUILD OFF)

function(precompile_common_headers)
  target_precompile_headers(clade PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <complex>
                            <functional> <map> <memory> <mutex> <optional> <span> <string> <vector>)
  target_precompile_headers(clade_commands PRIVATE <CLI/App.hpp> <complex>)
  target_precompile_headers(clade_cli PRIVATE <algorithm> <complex> <filesystem> <functional>)
endfunction()
cmake_language(DEFER CALL precompile_common_headers)
