cmake_minimum_required(VERSION 3.21)

get_filename_component(checkout "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
file(STRINGS "${checkout}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Defilade VERSION "${version}" LANGUAGES C)

set(DEFILADE_LIBRARY "" CACHE FILEPATH "A built defilade_c library; when empty, cargo builds one")
option(DEFILADE_CPP "Build Defilade::cpp, which needs Protobuf's C++ library" ON)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Defilade")

include(cmake/library.cmake)
include(cmake/messages.cmake)

if(DEFILADE_CPP)
  enable_language(CXX)
  # Only Protobuf's own package knows the Abseil that releases from 22 on need.
  find_package(Protobuf CONFIG QUIET)
  if(Protobuf_FOUND)
    set(protobuf_mode CONFIG)
  else()
    set(protobuf_mode MODULE)
    find_package(Protobuf MODULE REQUIRED)
  endif()
  defilade_add_cpp_messages()
  install(DIRECTORY include/ TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
endif()

find_package(ProtobufC)
find_program(DEFILADE_PROTOC protoc)
find_program(DEFILADE_PROTOC_GEN_C protoc-gen-c)
if(ProtobufC_FOUND AND DEFILADE_PROTOC AND DEFILADE_PROTOC_GEN_C)
  defilade_add_c_messages()
  install(FILES cmake/FindProtobufC.cmake DESTINATION "${package_dir}")
else()
  message(STATUS "Defilade::c is left out: it needs protobuf-c, protoc and protoc-gen-c")
endif()

configure_package_config_file(cmake/DefiladeConfig.cmake.in DefiladeConfig.cmake
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR library_dir proto_dir)
write_basic_package_version_file(DefiladeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(
  FILES "${PROJECT_BINARY_DIR}/DefiladeConfig.cmake"
        "${PROJECT_BINARY_DIR}/DefiladeConfigVersion.cmake"
        cmake/import.cmake
  DESTINATION "${package_dir}")
