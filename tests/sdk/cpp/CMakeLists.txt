# A user's project. tests/sdk/cpp.sh copies it out of the checkout, with the README's examples.
cmake_minimum_required(VERSION 3.21)
project(DefiladeTests C CXX)

find_package(Defilade 0.2 REQUIRED COMPONENTS c cpp)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
install(IMPORTED_RUNTIME_ARTIFACTS Defilade::abi LIBRARY DESTINATION lib)

# The stock stubs use only the installed protos and messages.
find_package(gRPC CONFIG REQUIRED)
find_program(grpc_plugin grpc_cpp_plugin REQUIRED)
add_custom_command(OUTPUT defilade/v1/service.grpc.pb.cc
  COMMAND protobuf::protoc "--proto_path=${Defilade_PROTO_DIR}" --grpc_out=.
          "--plugin=protoc-gen-grpc=${grpc_plugin}" defilade/v1/service.proto)
add_executable(stock_grpc stock_grpc.cpp defilade/v1/service.grpc.pb.cc)
target_include_directories(stock_grpc PRIVATE "${PROJECT_BINARY_DIR}")
target_link_libraries(stock_grpc PRIVATE Defilade::cpp gRPC::grpc++)
set_target_properties(stock_grpc PROPERTIES UNITY_BUILD ON)
install(TARGETS stock_grpc)

function(add_program name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE Defilade::${library})
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Werror)
  # As system headers, the SDK's own would get no warnings.
  set_target_properties(${name} PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
  if(library STREQUAL cpp)
    target_compile_options(${name} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
    # Protobuf's containers break if only one side of them is built with ASan.
    target_link_options(${name} PRIVATE -fsanitize=leak)
  else()
    target_compile_options(${name} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${name} PRIVATE -fsanitize=address,undefined)
  endif()
  install(TARGETS ${name})
endfunction()

add_program(readme_c c readme.c)
add_program(driver_c abi driver.c lines.c)
add_program(misuse c misuse.c cases.c)

add_program(readme_cpp cpp readme.cpp)
add_program(driver_cpp cpp driver.cpp lines.c)
add_program(wrapper cpp
  client.cpp session.cpp players.cpp shots.cpp rewind.cpp throwing.cpp cases.c)
set_target_properties(wrapper PROPERTIES UNITY_BUILD ON)
set_source_files_properties(throwing.cpp PROPERTIES COMPILE_OPTIONS "-fexceptions;-frtti")
