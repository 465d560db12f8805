#!/usr/bin/env bash
# check.sh BUILD: installs a finished build into a temporary prefix, and uses it as a user would.
set -euo pipefail
build=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$scratch"

# Moving the tree shows that nothing in it names its own place.
cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first prefix
share=$scratch/prefix/share
PATH=$scratch/prefix/bin:$PATH
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/prefix" -name evenhand.pc)")
export PKG_CONFIG_PATH

cp -r "$share/evenhand/examples/c" by-hand
read -ra plugin < <(pkg-config --cflags evenhand-plugin)
read -ra program < <(pkg-config --cflags --libs evenhand)
for name in twentyone rollout; do
    cc -Wall -Wextra -Werror -shared "${plugin[@]}" "by-hand/$name.c" -o "by-hand/$name.so"
done
cc -Wall -Wextra -Werror by-hand/embed.c "${program[@]}" -o by-hand/embed
cmake -S "$share/evenhand/examples/c" -B by-cmake -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build by-cmake -- --quiet

figures() { jq --exit-status '.cells[0].figures'; }
evenhand run by-hand/twentyone.so --agents by-hand/rollout.so,random --games 1000 --json | figures >expected
for way in by-hand by-cmake; do
    "$way/embed" "$way/twentyone.so" "$way/rollout.so,random" | figures | diff expected -
done
evenhand batch "$share/evenhand/experiments/dogs-opening-random.yaml" --out report >/dev/null 2>&1
[[ -s report/dogs-opening-random/board.svg ]]

groff -man -Tascii -P-cbou -ww "$share/man/man1/evenhand.1" >page 2>warnings
diff /dev/null warnings
grep -q -- '--sweep KEY=VALUES' page

# Each takes a line as typed so far, and prints what the shell offers.
in_bash() {
    bash -c 'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _evenhand evenhand "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"' \
        "$share/bash-completion/completions/evenhand" "$@"
}
in_fish() {
    HOME=$scratch fish --no-config -c "source $share/fish/vendor_completions.d/evenhand.fish
        complete -C '$*'" | cut -f1
}
for shell in in_bash in_fish; do
    [[ $($shell evenhand tou) == tournament ]]
    [[ $($shell evenhand run batt) == battlefield ]]
    [[ $($shell evenhand compare dogs --swe) == --sweep ]]
    [[ $($shell evenhand audit dogs --effort tho) == thorough ]]
    [[ $($shell evenhand diff expec) == expected ]]
done
shellcheck "$share/bash-completion/completions/evenhand"
zsh -n "$share/zsh/site-functions/_evenhand"

cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
depends=$(dpkg-deb --field package/*.deb Depends)
for needed in gnuplot libc6 libcsv libexpat libgomp libjansson libyaml libzip; do
    [[ $depends == *$needed* ]]
done
[[ $depends != *mpi* ]]
dpkg-deb --extract package/*.deb unpacked
unpacked/usr/bin/evenhand run by-hand/twentyone.so --agents by-hand/rollout.so,random --games 1000 --json |
    figures | diff expected -
echo "The installed program, library, manual, completion and package work."
