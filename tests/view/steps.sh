# shellcheck shell=bash
# The admin view: its types, its style, its bundle, and the binary's copy of it in Chromium.
# tests/run sources this.

build_view_tests() {
  local folder
  rm -rf tests/view/dist
  for folder in sdk/typescript service/server/view tests/view; do
    (
      cd "$folder" || exit
      [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --silent --ignore-scripts --no-audit --no-fund || exit
      npx tsc
    ) || return
  done
}

view_in_chromium() {
  # shellcheck disable=SC2154 # tests/run sets them.
  SERVER_BINARY=$binary SCREENSHOTS=$target/view \
    node --test --test-concurrency 1 --test-reporter spec tests/view/dist/*.test.js
}

step_with npm 'admin view types' build_view_tests
step_with npm 'admin view biome' \
  tests/view/node_modules/.bin/biome ci --colors off --error-on-warnings service/server/view tests/view
step_with npm 'admin view bundle is fresh' service/server/view/generate --check
step_with 'npm chromium' 'admin view in Chromium' view_in_chromium
