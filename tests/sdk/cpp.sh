# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/run sets `target`.
# The C and C++ SDK. tests/run sources this.

cpp_format() {
  find sdk/cpp/include tests/sdk/cpp -regex '.*\.[ch]\(pp\)?' ! -name defilade.h -print0 |
    xargs -0 clang-format --style=file:sdk/cpp/.clang-format --dry-run --Werror
}

# This file instantiates the wrapper's templates.
cpp_tidy() {
  clang-tidy --quiet --config-file sdk/cpp/.clang-tidy tests/sdk/cpp/throwing.cpp -- \
    -std=c++17 -Wall -Wextra -Wpedantic -Isdk/cpp/include -isystem "$target/cpp/package/cpp"
}

step_with clang-format clang-format cpp_format
if provide cpp-tools; then
  step 'C and C++ package' \
    tests/sdk/cpp/build.sh "$target/cpp" -DDEFILADE_LIBRARY="$target/debug/libdefilade_c.so"
  step_with clang-tidy clang-tidy cpp_tidy
  step_with venv 'C and C++ SDK' pytest_with tests/sdk/cpp
  conformance c cpp
else
  skip 'C and C++ SDK' 'CMake, Protobuf, protobuf-c or gRPC is missing'
fi
