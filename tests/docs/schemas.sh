#!/usr/bin/env bash
# tests/docs/schemas.sh BUILD: the published JSON Schemas are the program's own, and another
# program's validator holds the stored samples to them.
set -euo pipefail
binary=$(realpath "$1/evenhand")
cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# valid KIND FILE...
valid() {
    local files=("${@:2}")
    /usr/bin/jsonschema "${files[@]/#/--instance=}" "docs/schemas/$1.json"
}

for kind in result checkpoint; do
    "$binary" --generate "$kind-schema" | diff --unified "docs/schemas/$kind.json" -
done
valid result tests/data/formats/{result,part}-*.json
split --lines=1 tests/data/released/saved/tune/checkpoint.jsonl "$scratch/line-"
valid checkpoint "$scratch"/line-*

jq '.findings[0].severity = "grave"' tests/data/formats/result-audit.json >"$scratch/wrong.json"
if valid result "$scratch/wrong.json" 2>/dev/null; then
    echo "The schema accepts a finding of no known severity." >&2
    exit 1
fi
