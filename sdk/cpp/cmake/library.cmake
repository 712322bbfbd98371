# Builds or takes the Rust library, and installs it with its header.

include("${CMAKE_CURRENT_LIST_DIR}/import.cmake")

if(WIN32)
  set(library_name defilade_c.dll)
  set(library_dir "${CMAKE_INSTALL_BINDIR}")
else()
  set(library_name "libdefilade_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
  set(library_dir "${CMAKE_INSTALL_LIBDIR}")
endif()

if(DEFILADE_LIBRARY)
  get_filename_component(given_name "${DEFILADE_LIBRARY}" NAME)
  if(NOT EXISTS "${DEFILADE_LIBRARY}" OR NOT given_name STREQUAL library_name)
    message(FATAL_ERROR "DEFILADE_LIBRARY must be the path of ${library_name}: ${DEFILADE_LIBRARY}")
  endif()
  set(library "${DEFILADE_LIBRARY}")
else()
  find_program(DEFILADE_CARGO cargo REQUIRED)
  set(cargo_target "${PROJECT_BINARY_DIR}/cargo")
  if(DEFINED ENV{CARGO_TARGET_DIR})
    get_filename_component(cargo_target "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${checkout}")
  endif()
  set(library "${cargo_target}/dist/${library_name}")
  set(cargo_command build)
  set(rustc_flags)
  if(APPLE)
    set(cargo_command rustc)
    set(rustc_flags -- "-Clink-arg=-Wl,-install_name,@rpath/${library_name}")
  endif()
  add_custom_target(defilade_cargo ALL
    COMMAND "${DEFILADE_CARGO}" ${cargo_command} --profile dist --locked --package defilade-c --lib
            --target-dir "${cargo_target}" ${rustc_flags}
    WORKING_DIRECTORY "${checkout}"
    BYPRODUCTS "${library}"
    USES_TERMINAL VERBATIM)
endif()

defilade_import_abi("${library}" "${library}.lib" "${PROJECT_SOURCE_DIR}/include" GLOBAL)
if(TARGET defilade_cargo)
  add_dependencies(Defilade::abi defilade_cargo)
endif()

install(PROGRAMS "${library}" DESTINATION "${library_dir}")
if(WIN32)
  install(FILES "${library}.lib" TYPE LIB)
endif()
install(FILES include/defilade/defilade.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/defilade")
