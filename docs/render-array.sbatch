#!/bin/bash
# Renders a batch on a Slurm cluster, with one shard for each task of the array:
#
#   sbatch --array=1-8 render-array.sbatch lectures/ --out-dir /scratch/videos
#
# The arguments go to `pathreel render`. Set PATHREEL if the program is not on the nodes' PATH.
# Submitting it again renders only what is missing or has changed.
#SBATCH --job-name=pathreel
#SBATCH --array=1-4
#SBATCH --cpus-per-task=2
#SBATCH --mem=2G
#SBATCH --time=01:00:00
#SBATCH --output=pathreel-%A-%a.log
set -euo pipefail

count=$SLURM_ARRAY_TASK_COUNT
if ((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1 != count)); then
  echo "The array has gaps; use a plain range such as --array=1-8." >&2
  exit 2
fi
shard=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
exec "${PATHREEL:-pathreel}" render --shard "$shard/$count" --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
