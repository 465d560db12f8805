#!/usr/bin/env bash
# check.sh BUILD: opens the files that release 0.1.0 made, and loads plug-ins built against its headers.
set -Eeuo pipefail
PATH=$(realpath "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "$0:$LINENO: failed${name:+ for $name}: $BASH_COMMAND" | cat - "$scratch/errors" >&2' ERR
cp -r "$(dirname "$0")/../data/released/." "$scratch"
cd "$scratch"
touch errors
export XDG_CACHE_HOME=/dev/null

# says_all_of OLD NEW: the new result may have more keys, and differs in nothing else that matters.
# The release gave mentions.lua a score that it does not keep. An audit now follows up on the same
# games, and so its advice differs.
says_all_of() {
    jq --null-input --raw-output --slurpfile old "$1" --slurpfile new "$2" '
        def shape: if type == "object" then {} elif type == "array" then [length] else . end;
        def as_far_as($was): .cells |= .[:$was.cells | length] | .tallies |= .[:$was.tallies | length];
        ($new[0] | if .study == "audit" then as_far_as($old[0]) else . end) as $now |
        $old[0] | del(.timing, .version, if .plan.game == "mentions.lua" then .about.score else empty end) |
        if .study == "audit" then del(.findings, .evidence, .unchecked) else . end |
        paths as $path |
        select((getpath($path) | shape) != ($now | getpath($path) | shape)) | $path | join("/")' |
        diff /dev/null -
}

# resume NAME ARGUMENT...: goes on from a copy of the saved games, and writes resumed.json.
# Without gnuplot on the path, it draws nothing.
resume() {
    rm -rf "$1"
    mkdir "$1"
    cp "saved/$1/checkpoint.jsonl" "$1"
    PATH=/nonexistent "$evenhand" "${@:2}" --out "$1" --resume --json >resumed.json 2>errors
}

resumed_some() {
    jq --exit-status '.timing.resumed_games > 0' "$1" >/dev/null
}

# opens NAME ARGUMENT...: the saved result, checkpoint and any parts all give that result.
opens() {
    local result=saved/$1/result.json
    evenhand report "$result" | grep . >/dev/null
    resume "$@"
    says_all_of "$result" resumed.json
    evenhand diff "$result" resumed.json --json |
        jq --exit-status '.comparisons | length > 0 and all(.difference.mean // 0 == 0)' >/dev/null
    if [[ -e saved/$1/part1.json ]]; then
        evenhand merge "saved/$1"/part*.json --json >merged.json
        says_all_of "$result" merged.json
    fi
}

# tops_up NAME ARGUMENT...
tops_up() {
    resume "$@"
    evenhand "${@:2}" --json | jq 'del(.timing)' >whole.json
    jq 'del(.timing)' resumed.json | diff whole.json -
}

evenhand=$(command -v evenhand)
while read -r name games line; do
    read -ra arguments <<<"$line"
    if [[ $games == - ]]; then
        opens "$name" "${arguments[@]}"
    else
        opens "$name" "${arguments[@]}" --games "$games"
        tops_up "$name" "${arguments[@]}" --games $((2 * games))
    fi
    resumed_some resumed.json
done < <(grep '^[a-z]' studies.txt)

name=experiment
mkdir batch
cp -r saved/experiment batch
PATH=/nonexistent "$evenhand" batch experiment.yaml --out batch --resume >/dev/null 2>errors
resumed_some batch/experiment/result.json
says_all_of saved/experiment/result.json batch/experiment/result.json

name=plugins
for plugin in twentyone rollout; do
    cc -shared -fPIC -I. "$plugin.c" -o "$plugin.so"
done
evenhand run twentyone.so --agents rollout.so,random --games 40 --json >plugins.json
# A plug-in's fingerprint depends on its compiler.
jq 'del(.cells[].sources)' saved/plugins/result.json >released.json
says_all_of released.json plugins.json

# The release took a comment for a use of choose_all, so its mcts played otherwise.
name=corrected
corrected=(run mentions.lua --agents "mcts:sims=30,random")
opens corrected "${corrected[@]}" --games 40
resumed_some resumed.json
status=0
resume corrected "${corrected[@]}" --games 80 || status=$?
((status == 2))
grep -q "the script mentions choose_all without using it" errors
cmp saved/corrected/checkpoint.jsonl corrected/checkpoint.jsonl

# A part that is made again from such games keeps their version, and so is not mixed with new ones.
resume corrected-part "${corrected[@]}" --games 40 --shard 1/2
evenhand "${corrected[@]}" --games 40 --shard 2/2 --json >new-part.json
status=0
evenhand merge corrected-part new-part.json >/dev/null 2>errors || status=$?
((status == 2))
grep -q "play these games differently" errors
