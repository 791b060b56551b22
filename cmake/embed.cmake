# Lets a target's C++ include each .cl file below `root` as a string literal:
#
#   constexpr std::string_view source =
#   #include "compiler/cl/prelude.cl.inc"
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

# The same, and writes the file `table`, which has `{"path/below/root.cl", "its text"},` for each.
function(clade_embed_kernel_table target root table)
  clade_embed_kernels(${target} ${root})
  file(GLOB_RECURSE rows CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.cl)
  list(TRANSFORM rows REPLACE ".+" "{\"\\0\",\n#include \"\\0.inc\"\n},\n")
  list(JOIN rows "" rows)
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${table} CONTENT "@rows@" @ONLY)
endfunction()
