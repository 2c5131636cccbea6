#!/usr/bin/env bash
# Compiles every source, tests too, with clang and libc++ as macOS does. It links nothing, since
# Debian's C++ libraries are built for libstdc++. It needs clang-19 and libc++-19-dev, or CXX.
set -euo pipefail
# shellcheck source=tests/checks/builds.sh
source "$(dirname "${BASH_SOURCE[0]}")/builds.sh"

configure_as libcxx "${CXX:-clang++-19}" "-stdlib=libc++ -Werror"
cd "$root/build-libcxx"
ninja src/language/catalogue_rows.inc
ninja -t targets all | sed -n 's/^\(.*\.o\): CXX_COMPILER.*/\1/p' | xargs ninja -t commands -s |
  sed 's/ -MD -MT .* -c / -fsyntax-only /' | xargs -d '\n' -n 1 -P "$(nproc)" sh -c
echo "Every source compiles with libc++."
