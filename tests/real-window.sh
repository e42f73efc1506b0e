#!/usr/bin/env bash
# Drives the real window through its main uses, with real keys and clicks, and checks what comes out.
# Usage: xvfb-run -s '-screen 0 1280x800x24' tests/real-window.sh PROGRAM      (needs xdotool, xclip, setxkbmap)
set -euo pipefail
program=$(realpath "$1")
scratch=$(mktemp -d)
export QUARTO_LAB_HOME=$scratch/home WINIT_X11_SCALE_FACTOR=1
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
# The X server resets when its last client leaves, and refuses new ones meanwhile.
xdotool sleep 3600 &

start() {
    (cd "$scratch" && exec "$program" window --lang en "$@") &
    pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Quarto Lab$')
    sleep 2
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    sleep 1
}
press() { for key in "$@"; do xdotool key "$key"; sleep 0.4; done; }
click() { xdotool mousemove "$1" "$2"; sleep 0.3; xdotool click 1; sleep 0.7; }
write() { xdotool type --delay 20 -- "$1"; sleep 0.4; }
clipboard() { timeout 5 xclip -o -selection clipboard; }
save_as() { press ctrl+a; write "$scratch/$1"; press Return; }

# expect WHAT WANTED COMMAND...: waits until the command prints WANTED.
expect() {
    for _ in $(seq 50); do
        found=$("${@:3}" 2>/dev/null) || true
        [ "$found" = "$2" ] && echo "ok: $1" && return
        sleep 0.2
    done
    printf 'FAILED: %s\nwanted: %s\nfound: %s\n' "$1" "$2" "$found"
    exit 1
}

kill_and_start() {
    sleep 1
    kill -KILL "$pid"
    wait "$pid" 2>/dev/null || true
    start "$@"
}

# Explore a position: the mouse places, Space finds the one winning gift, and the game survives a kill.
start '4.7./1.2./.f68/...b:9'
click 416 522
press space ctrl+c
expect "a click and the best move" '4.7./1.2./.f68/.9.b:d' clipboard
kill_and_start
press Left ctrl+c
expect "the game after a kill" '4.7./1.2./.f68/.9.b' clipboard

# Another position on the command line leaves that game among the recent ones. It is saved, and then saved again.
kill_and_start 'gamma(0,6)'
press ctrl+r Return
press ctrl+s
save_as mine.quarto
expect "the title" 'mine.quarto – Quarto Lab' xdotool getwindowname "$window"
press End 1 Return ctrl+s
expect "the recent game, saved twice" 'place 1 here' grep here "$scratch/mine.quarto"

# A puzzle: the keys try a cell, and the game that waited comes back with Esc.
copied() { press ctrl+c; clipboard; }
game=$(copied)
press p
puzzle=$(copied)
expect "a puzzle in 3" "$puzzle"$'\t1\t3' "$program" solve --distance "$puzzle"
press shift+Right Return
press Home
expect "the puzzle's start" "$puzzle" copied
press Escape
expect "the game after the puzzle" "$game" copied

# Check γ(42, d) against γ(n, d): the list of matches, then the next match opened on the board.
press ctrl+2
click 245 57
click 1068 160
expect "question 11c" "$(printf '%s\n' 42 1192 2292 3384 3962 6645 6947 8421 9082)" clipboard
click 338 135
click 540 544
press ctrl+c
expect "the next match" "$("$program" positions --d 3 --n 2292)" clipboard

# On a French keyboard, by the keys' places: those of 4 and 6 play without Shift, and Ctrl with 4 changes tab.
setxkbmap fr
press ctrl+n 13 15 ctrl+c
expect "the top row of AZERTY" '..../..../.4../....' clipboard
press 37+13
setxkbmap us

# Pasted answers bring their u0, whose key is saved once Practice is unticked.
xclip -selection clipboard "$(dirname "$0")/data/answers/paper-form.txt"
press ctrl+v
click 186 57
press ctrl+s
save_as key.txt
expect "the exported sheet" "$(echo 'u0 = 2027'; cat "$(dirname "$0")/data/sheets/2027.tsv")" cat "$scratch/key.txt"

# Answers for the example's u0 are marked, and the advice on 1a leads to the tests of u.
paste_text() { printf '%s\n' "$@" | xclip -selection clipboard; sleep 0.3; press ctrl+v; }
paste_text 'u0 = 2028' '1a 2347 3' '1b 7083 14'
sleep 2
click 1135 149
click 66 327
click 66 362
expect "the tests that a marked sheet calls for" "$("$program" cases --function u --for python)" clipboard

# A pasted table opens the Class page. Its grades are those of the command.
paste_text 'name,u0,1a,3a' 'Ada,75,2347 3,1' 'Bob,2027,259 0,7'
sleep 2
click 340 57
click 330 218
save_as grades.csv
marks() { head -3 "$@" | cut -d, -f1-37; } # Up to the remarks: a paste has no file's name.
clipboard > "$scratch/class.csv"
expect "the grades of a class" "$("$program" mark "$scratch/class.csv" --output - 2>/dev/null | marks)" marks "$scratch/grades.csv"

# Under a pasted paper, the same answers are right for other parts.
paste_text '1b = { n = 2, weight = 8 }'
paste_text 'name,u0,1b' 'Ada,75,2347 3' 'Bob,2027,2652 9'
sleep 2
click 340 57
click 330 218
save_as mock.csv
expect "the grades under another paper" 'Ada,75,1,4.00' grep -o '^Ada,75,[0-9]*,[0-9.]*' "$scratch/mock.csv"
