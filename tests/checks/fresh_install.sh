#!/usr/bin/env bash
# Shows, in two fresh Debian 12 roots, that a clone passes both README commands, and that its
# package renders the main job where there is no checkout and no compiler.
# As root, with debootstrap installed. Further arguments go to debootstrap, such as a mirror.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# The mounts live in a namespace of their own, so they end with the command.
inside() {
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind /dev "$1/dev"; mount -t proc proc "$1/proc"
    exec chroot "$1" env HOME=/root PATH=/usr/sbin:/usr/bin bash -ec "$2"' - "$work/$1" "$2"
}

debootstrap --variant=minbase --include=git,ca-certificates bookworm "$work/source" "$@" >/dev/null
# The roots reach the package archive the way this machine does.
cp -r /etc/apt/apt.conf.d /etc/apt/sources.list* "$work/source/etc/apt/"
cp -a "$work/source" "$work/package"
git clone --quiet --bare --no-local "$root" "$work/source/srv/pathreel.git"

inside source 'git clone --quiet file:///srv/pathreel.git /root/pathreel; cd /root/pathreel
  ./run; test -s output/race.mp4; ./run test; ./run package'
cp "$work"/source/root/pathreel/build/pathreel_*.deb "$work/package/root/"
inside package 'cd /root && apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ./*.deb >/dev/null
  pathreel render /usr/share/pathreel/scenarios/showcase/race.yaml
  pathreel verify output/race.mp4 output/race.trace.jsonl'
echo "The clone and the package both work on a fresh Debian 12."
