#!/usr/bin/env bash
# Installs the peers into .tools/. It needs micromamba, and Debian's apt for what is missing.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
for need in wrk:wrk nginx:nginx-light gcc:gcc /usr/bin/time:time; do
  PATH="$PATH:/usr/sbin" command -v "${need%%:*}" >/dev/null || missing+=("${need##*:}")
done
if [ ${#missing[@]} -gt 0 ]; then
  apt-get update -qq && apt-get install -y -qq "${missing[@]}"
fi
[ -x .tools/bench/bin/cue ] || micromamba create -y -q -p "$PWD/.tools/bench" -c conda-forge hugo cue
[ -d .tools/peers ] || .venv/bin/python -m venv --without-pip .tools/peers
.venv/bin/pip --python .tools/peers/bin/python install -q -r benchmarks/peers/requirements.txt
gcc -O2 -o .tools/wheel benchmarks/peers/wheel.c
