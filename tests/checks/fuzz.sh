#!/usr/bin/env bash
# Fuzzes parsers with libFuzzer. Usage: fuzz.sh [SECONDS [PARSER...]], by default 600 s for each.
# Findings go to build-address/findings; once mended, they belong in tests/fuzz/corpus.
set -euo pipefail
# shellcheck source=tests/checks/builds.sh
source "$(dirname "${BASH_SOURCE[0]}")/builds.sh"

build_sanitized address fuzzer
parsers=("${@:2}")
((${#parsers[@]} > 0)) || mapfile -t parsers < <(ls "$root/tests/fuzz/corpus")
cd "$root/build-address"
for parser in "${parsers[@]}"; do
  seeds=("$root/tests/fuzz/corpus/$parser")
  [[ $parser != scenario ]] || seeds+=("$root/scenarios/features" "$root/scenarios/templates")
  mkdir -p "grown/$parser" findings
  PATHREEL_FUZZ_PARSER=$parser tests/fuzzer "-max_total_time=${1:-600}" -timeout=20 \
    -max_len=4096 -verbosity=0 -print_funcs=0 -print_final_stats=1 "-artifact_prefix=findings/$parser-" \
    "grown/$parser" "${seeds[@]}"
done
