#!/usr/bin/env bash
# Runs docs/render-array.sbatch on a private one-node Slurm that listens on loopback alone.
# As root, with slurm-wlm and munge installed. Usage: slurm.sh [PROGRAM]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PATHREEL=$(realpath "${1:-$root/build/pathreel}")
work=$(mktemp -d)
export PATHREEL SLURM_CONF=$work/slurm.conf
daemons=()
trap 'kill "${daemons[@]}"; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"

mkdir state spool course
cat >slurm.conf <<CONF
ClusterName=check
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=26817
SlurmdPort=26818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=8192
PartitionName=all Nodes=node Default=YES State=UP
CONF

mungekey --create --keyfile munge.key
munged --foreground --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" 2>munged.log &
daemons+=($!)
timeout 20 sh -c 'until [ -S munge.socket ]; do sleep 0.2; done'
slurmctld -D 2>slurmctld.log &
daemons+=($!)
slurmd -D -N node 2>slurmd.log &
daemons+=($!)
if ! timeout 90 sh -c 'until sinfo -h -o %t 2>/dev/null | grep -qx idle; do sleep 1; done'; then
  tail ./*.log
  exit 1
fi

cat >course/race.yaml <<'YAML'
grid: {generator: city, size: 12}
video: {size: 640x360, duration: 2s}
sweep: {seed: 1..7}
outputs: [race.mp4]
YAML
timeout 600 sbatch --wait --array=0-2 "$root/docs/render-array.sbatch" course --out-dir videos
cat pathreel-*.log
[[ $(cat pathreel-*.log | grep -c '^wrote ') == 7 ]]
"$PATHREEL" render course --out-dir videos | grep '^0 rendered, 7 unchanged, 0 failed'
"$PATHREEL" verify videos/*.mp4
echo "Three array tasks rendered seven jobs, each once."
