# A toolchain file for 64-bit Windows with Debian's MinGW-w64. CLADE_WINDOWS_PREFIX in the
# environment names the folder that build_dependencies fills.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# The default variant, win32, has no std::thread before GCC 13.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Static programs need no DLL but those of Windows. GNU ld takes minutes to link each from
# unoptimised objects, and LLD a second. Debian's compiler ignores -fuse-ld, so a spec file names it.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-static -fno-use-linker-plugin -specs=${CMAKE_CURRENT_LIST_DIR}/lld.specs")
# GNU ar is as slow.
set(CMAKE_AR /usr/bin/llvm-ar-19 CACHE FILEPATH "")
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-19 CACHE FILEPATH "")
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "")

set(CMAKE_FIND_ROOT_PATH $ENV{CLADE_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{CLADE_WINDOWS_PREFIX}/lib/pkgconfig)
