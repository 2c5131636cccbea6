#!/usr/bin/env bash
# Runs the formatter and every linter. It needs the build folder that `./run test` leaves.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

tracked() {
  git ls-files -z -- "$@"
}

tracked '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
tracked run .ci/run '*.sh' '*.sbatch' | xargs -0 shellcheck
shellcheck --shell=bash build/share/bash-completion/completions/pathreel
tracked '*.py' | xargs -0 flake8 --max-line-length 100
tracked '*.py' | xargs -0 mypy --strict --ignore-missing-imports --no-warn-unused-ignores \
  --no-namespace-packages --cache-dir build/mypy
npm install --prefix build/node --no-save --silent eslint@8.57.1 typescript@5.6.3
build/node/node_modules/.bin/tsc --project render/player
build/node/node_modules/.bin/eslint render/player/player.js

# The database lists one unity file for each module, test program, benchmark and fuzzer.
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/compile_commands.json | sort -u |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build --quiet --config-file .clang-tidy \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Qunused-arguments 2>&1 |
  sed '/ warnings\{0,1\} generated\.$/d'
echo "The formatter and the linters found nothing."
