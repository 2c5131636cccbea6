# shellcheck shell=bash
# The special builds that the checks share. Each has a folder build-NAME in the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# configure_as NAME COMPILER FLAGS
configure_as() {
  cmake -S "$root" -B "$root/build-$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_CXX_COMPILER=$2" "-DCMAKE_CXX_FLAGS=$3" -DPATHREEL_FUZZER=-fsanitize=fuzzer \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}

# build_as NAME COMPILER FLAGS TARGET
build_as() {
  configure_as "$1" "$2" "$3"
  cmake --build "$root/build-$1" --parallel "$(nproc)" --target "$4"
}

# build_sanitized address|thread TARGET
build_sanitized() {
  local checks=thread
  if [[ $1 == address ]]; then
    checks="address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  fi
  build_as "$1" clang++ "-O1 -gline-tables-only -fsanitize=$checks" "$2"
}

export LSAN_OPTIONS=suppressions=$root/tests/checks/leaks.txt:print_suppressions=0
export TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1
export UBSAN_OPTIONS=print_stacktrace=1
