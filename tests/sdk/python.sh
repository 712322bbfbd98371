# shellcheck shell=bash
# The Python SDK. tests/run sources this.

conformance python
