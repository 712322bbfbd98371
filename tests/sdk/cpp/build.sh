#!/usr/bin/env bash
# Installs the CMake package to a temporary prefix, builds this folder against it outside the
# checkout, and installs the programs to OUT/game. Then the prefix goes, as on a player's machine.
#
# usage: tests/sdk/cpp/build.sh OUT [OPTION OF THE PACKAGE]...
set -euo pipefail
cd "$(dirname "$0")/../../.."
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

out=$1
outside=$(mktemp -d)
trap 'rm -r "$outside"' EXIT

# build_and_install SOURCE BUILD PREFIX [OPTION]...
build_and_install() {
  cmake -S "$1" -B "$2" --log-level WARNING -DCMAKE_RULE_MESSAGES=OFF "${@:4}"
  cmake --build "$2"
  cmake --install "$2" --prefix "$3" >/dev/null
}

readme_example() {
  awk -v start="\`\`\`$1" '/^```/ { inside = $0 == start; next } inside' sdk/cpp/README.md
}

rm -rf "$out/game"
build_and_install sdk/cpp "$out/package" "$outside/installed" "${@:2}"
mv "$outside/installed" "$outside/moved"

cp -r tests/sdk/cpp "$outside/game"
readme_example c >"$outside/game/readme.c"
readme_example cpp >"$outside/game/readme.cpp"
build_and_install "$outside/game" "$outside/build" "$out/game" -DCMAKE_PREFIX_PATH="$outside/moved"
