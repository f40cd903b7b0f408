#!/usr/bin/env bash
# Writes the SDK's generated types, from the schemas and from its own JSDoc. `make schemas` runs it.
set -euo pipefail
out=${1:-sdk}
bin=tests/node_modules/.bin
mkdir -p "$out/types"
for name in bundle game-index words; do
  "$bin/json2ts" "schemas/$name.schema.json" "$out/types/$name.d.ts" --additionalProperties=false \
    --bannerComment "// Made from $name.schema.json by \`make schemas\`."
done
"$bin/tsc" --noEmit false --declaration --emitDeclarationOnly --outDir "$out"
