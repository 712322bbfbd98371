# Describes the Rust library as Defilade::abi, in the build tree and in an installed package alike.
function(defilade_import_abi library import_library include_dir)
  add_library(Defilade::abi SHARED IMPORTED ${ARGN})
  set_target_properties(Defilade::abi PROPERTIES
    IMPORTED_LOCATION "${library}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  if(WIN32)
    set_target_properties(Defilade::abi PROPERTIES IMPORTED_IMPLIB "${import_library}")
  endif()
endfunction()
