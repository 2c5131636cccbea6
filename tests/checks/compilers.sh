#!/usr/bin/env bash
# Checks the pinned trace digests with g++ and clang++, at -O0 and -O3.
set -euo pipefail
# shellcheck source=tests/checks/builds.sh
source "$(dirname "${BASH_SOURCE[0]}")/builds.sh"

for compiler in g++ clang++; do
  for level in O0 O3; do
    build_as "$compiler-$level" "$compiler" "-$level" pinned_tests
    ctest --test-dir "$root/build-$compiler-$level/tests/pinned" --output-on-failure \
      --no-tests=error
  done
done
