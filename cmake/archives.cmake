# What `cpack` gives: a .tar.gz that can be unpacked anywhere and, on Debian and Ubuntu, a .deb.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VENDOR "The Clade project")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR} CACHE STRING "The maintainer of the .deb")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "A C++20 library and command for OpenCL: tensor formulas that fuse into few\n"
    "kernels, checked launches of your own kernels, and the raw API.")
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "^${PROJECT_SOURCE_DIR}/build(-[^/]*)?/")

find_program(CLADE_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(CLADE_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${BUILD_SHARED_LIBS})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN debian_depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")
list(JOIN debian_suggests ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

include(CPack)
