#!/usr/bin/env bash
# Shows, in two fresh Debian roots, that a clone passes both README commands without a warning, and
# that its package renders each kind of world where there is no checkout and no compiler.
# Usage, as root and with debootstrap installed: fresh_install.sh [bookworm|trixie [MIRROR]]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
suite=${1:-bookworm}
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# The mounts live in a namespace of their own, so they end with the command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind /dev "$1/dev"; mount -t proc proc "$1/proc"
    exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin bash -ec "$2"' - "$work/$1" "$2"
}

debootstrap --variant=minbase --include=git,ca-certificates "$suite" "$work/source" "${@:2}" >/dev/null
# The roots reach the package archive the way this machine does.
cp -r /etc/apt/apt.conf.d "$work/source/etc/apt/"
cp -a "$work/source" "$work/package"
git clone --quiet --bare --no-local "$root" "$work/source/srv/pathreel.git"

inside source 'git clone --quiet file:///srv/pathreel.git /root/pathreel; cd /root/pathreel
  PATHREEL_WERROR=ON ./run; test -s output/race.mp4; ./run test; ./run package'
cp "$work"/source/root/pathreel/build/pathreel_*.deb "$root/tests/checks/use_package.sh" \
  "$work/package/root/"
inside package 'cd /root && apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ./*.deb >/dev/null; ./use_package.sh'
echo "The clone and the package both work on a fresh Debian $suite."
