# Lets a target's C++ include each .cl file below `root` as a string literal:
#
#   constexpr std::string_view source =
#   #include "compiler/cl/math.cl.inc"
#       ;
function(clade_embed_kernels target root)
  file(GLOB_RECURSE kernels CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.cl)
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  foreach(kernel IN LISTS kernels)
    file(READ ${root}/${kernel} text)
    file(CONFIGURE OUTPUT ${embedded}/${kernel}.inc CONTENT "R\"clade_cl(@text@)clade_cl\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${kernel})
  endforeach()
  target_include_directories(${target} PRIVATE ${embedded})
endfunction()
