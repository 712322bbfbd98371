# shellcheck shell=bash
# The Python SDK, and the Panda3D game on it. tests/run sources this, and lints them in `lint`.

pytest=(python -m pytest --quiet -p no:cacheprovider)
step_with 'venv openssl' 'Python SDK' "${pytest[@]}" tests/sdk/python
conformance python
