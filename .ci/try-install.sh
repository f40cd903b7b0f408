#!/usr/bin/env bash
# Installs rulesc as users do, from a wheel and by its git URL, and uses it outside the checkout.
set -euo pipefail
repo=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

.venv/bin/pip wheel -q --no-deps --no-build-isolation -w "$scratch" .
cd "$scratch"
python3 -m venv --without-pip env
pip=("$repo/.venv/bin/pip" --python "$scratch/env/bin/python" -q)
for package in "$scratch"/rulesc-*.whl "git+file://$repo"; do
  cd "$(mktemp -d -p "$scratch")"
  "${pip[@]}" install --no-compile -c "$repo/requirements/run.txt" "$package"
  ../env/bin/rulesc init project
  (cd project && ../../env/bin/rulesc build --strict && test -s site/my-game/latest.json)
  ../env/bin/rulesc sdk --out sdk
  diff -r sdk "$repo/sdk"
  "${pip[@]}" uninstall -y rulesc
done
