# shellcheck shell=bash
# The Python SDK, and the Panda3D game on it. tests/run sources this, and lints them in `lint`.

step_with 'venv openssl' 'Python SDK' pytest_with tests/sdk/python
conformance python
step_with venv Panda3D pytest_with tests/sdk/panda3d -k 'not shared_ and not long_'
step_with 'venv ../shared' 'Panda3D on real levels' pytest_with tests/sdk/panda3d -k shared_
