#!/usr/bin/env bash
# Draws the reference pictures again. Look at each one that changes before you commit it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

"${PATHREEL:-../../run}" render scenarios --out-dir expected --force --quiet
rm -r expected/.pathreel
(cd ../../build/share/pathreel/fonts && sha256sum -- *.?tf) >expected/fonts.sha256
