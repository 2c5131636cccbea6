#!/usr/bin/env bash
# Runs the tests under AddressSanitizer with UBSan, then under ThreadSanitizer.
# Usage: sanitize.sh [address|thread [CTEST OPTIONS...]]. It needs clang and libclang-rt-dev.
set -euo pipefail
# shellcheck source=tests/checks/builds.sh
source "$(dirname "${BASH_SOURCE[0]}")/builds.sh"

for kind in ${1:-address thread}; do
  build_sanitized "$kind" all
  ctest --test-dir "$root/build-$kind" --output-on-failure --parallel "$(nproc)" --timeout 600 \
    "${@:2}"
done
