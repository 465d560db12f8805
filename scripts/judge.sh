# shellcheck shell=bash
# For the long checks, which end with `all_held`.
missed=0

# judge CONDITION WORDS: the condition is in jq's language.
judge() {
    if jq --null-input --exit-status "$1" >/dev/null; then
        echo "ok      $2"
    else
        echo "MISSED  $2"
        missed=1
    fi
}

all_held() {
    ((missed == 0))
}
