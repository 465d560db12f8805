#!/usr/bin/env bash
# check.sh BUILD: types the commands of the manual and of --help word for word, each page in an empty
# folder. Outside the tutorial, a command that has not ended after a moment is stopped as by Ctrl-C:
# by then it has checked all its input.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")")
binary=$(realpath "$1")/evenhand
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CACHE_HOME=$scratch/cache
patience=0.4
typed=0

evenhand() {
    timeout --preserve-status --signal=INT "$patience" "$binary" "$@"
}

# Prints a page's blocks of one language, each followed by an empty line, with continued lines joined.
blocks_of() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{s/^\`\`\`.*//; p}" "$1" | sed ':more; /\\$/{N; s/\\\n *//; b more}'
}

# Blocks with anything else in them need a compiler or a cluster.
commands_of() {
    blocks_of "$1" sh | awk -v RS= '!/(^|\n)([^e]|e[^v]|evenhand-)/'
}

# type_in PLACE COMMAND
type_in() {
    local status=0
    eval "$2" <<<quit >"$scratch/output" 2>&1 || status=$?
    typed=$((typed + 1))
    # An example of --expect may well show one that does not hold.
    if ((status == 0 || status == 130)) || [[ $status == 3 && $2 == *--expect* ]]; then
        return
    fi
    cat "$scratch/output"
    echo "$1: exit $status from: $2" >&2
    exit 1
}

start_page() {
    cd "$(mktemp -d -p "$scratch")"
    ln -s "$root/examples" "$root/experiments" .
}

# The nth piece of code in the second column of the tutorial's table of edits.
edit() {
    # shellcheck disable=SC2016
    sed -n 's/^| `.* | `\(.*\)` |$/\1/p' "$root/docs/tutorial.md" | sed -n "$1p"
}

# The last command's output has each of these, on one line or across two.
said() {
    local words
    for words in "$@"; do
        tr -s ' \n' ' ' <"$scratch/output" | grep -F -- "$words" >/dev/null
    done
}

# What the tutorial says of the last command, and asks its reader to do by hand before this one.
edit_before() {
    case $1 in
    "evenhand run "*"--agents random "*) said "2 things to fix" "Seat 1 wins too often" "palace is too strong" ;;
    "evenhand check "*)
        said "palace is not too strong"
        blocks_of "$root/docs/tutorial.md" csv | grep . >bazaar/cards.csv
        sed -i -e "/player.hand = zone.hand/a $(edit 1)" -e "/if use(player, card) then/a $(edit 2)" \
            -e "/rules.income\$/c $(edit 3)" -e "/return player.score/c $(edit 4)" bazaar/game.lua
        (($(grep -c earns bazaar/game.lua) == 4))
        ;;
    "evenhand tune "*) sed -i 's/^palace,3,4,/palace,3,6,/' bazaar/cards.csv ;;
    "evenhand batch "*)
        grep -qF -- "$(grep -o -- '--set head_start=[0-9]* --set goal=[0-9]*' "$root/docs/tutorial.md")" "$scratch/output"
        sed -i 's/head_start = { 0,/head_start = { 1,/; s/goal = { 15,/goal = { 21,/' bazaar/game.lua
        blocks_of "$root/docs/tutorial.md" yaml >bazaar/experiment.yaml
        ;;
    esac
}

trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -E
for page in "$root"/README.md "$root"/docs/*.md "$root"/docs/games/*.md "$root"/examples/README.md; do
    [[ $page == */tutorial.md ]] && patience=0 || patience=0.4
    start_page
    while read -r command; do
        [[ $page != */tutorial.md ]] || edit_before "$command"
        type_in "$page" "$command"
    done < <(commands_of "$page")
done

# The other commands' examples need files that only their reader has.
start_page
type_in help "evenhand new mygame"
cp examples/agents/cheapest.lua mine.lua
for name in run compare tournament cards tune audit train replay play list describe check bench; do
    while read -r command; do
        type_in "$name --help" "$command"
    done < <("$binary" "$name" --help | sed -n '/^Examples/,$p' | sed ':more; /\\$/{N; s/\\\n *//; b more}' |
        grep '^  evenhand ')
done
((typed > 60))
echo "Typed $typed commands."
