#!/usr/bin/env bash
# run.sh BUILD TARGET LIBFUZZER_ARGUMENT...: runs one target from its seeds, in a scratch folder.
# An input that fails is kept in BUILD/findings.
set -euo pipefail
tests=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$(realpath "$1")
target=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# As in scripts/test.
export ASAN_OPTIONS=intercept_tls_get_addr=0${ASAN_OPTIONS:+:$ASAN_OPTIONS}
mkdir -p "$scratch"/{seeds,work} "$build/findings"

# A checkpoint or a part is taken only by a version that plays alike, so this one makes the seed.
# Its timings are fixed, to keep a seeded run the same.
play() {
    "$build/evenhand" compare pig --agents random --sweep goal=10 --games 50 --threads 1 "$@"
}

case $target in
checkpoints)
    play --out "$scratch/out" >/dev/null
    sed -E '1s/"seconds":[^,]*/"seconds":1/' "$scratch/out/checkpoint.jsonl" >"$scratch/seeds/compare"
    ;;
parts)
    play --shard 1/1 --json | jq '.timing.seconds = 1 | .timing.games_per_second = 100' >"$scratch/seeds/whole"
    cp "$tests"/data/formats/part-1-of-2.json "$scratch/seeds"
    ;;
models) cp "$tests"/data/formats/*.model "$scratch/seeds" ;;
results) cp "$tests"/data/formats/result-*.json "$scratch/seeds" ;;
experiments) cp "$tests"/fuzz/seeds/experiments/* "$tests"/../experiments/dogs-*.yaml "$scratch/seeds" ;;
*) cp "$tests/fuzz/seeds/$target"/* "$scratch/seeds" ;;
esac
cp "$tests"/data/formats/deck.csv "$scratch/work"

if EVENHAND_FUZZ_SCRATCH=$scratch/work "$build/tests/fuzz/fuzz_$target" -timeout=25 -reload=0 \
    -print_funcs=0 -artifact_prefix="$build/findings/$target-" "${@:3}" "$scratch/seeds" \
    2>"$scratch/log"; then
    echo "$target: $(tail -n 1 "$scratch/log")"
else
    grep -av '^#[0-9]' "$scratch/log" | tail -n 80 >&2
    exit 1
fi
