#!/usr/bin/env bash
# Unpacks a release archive in an empty folder, and uses it as a student would.
# Usage: packaging/check.sh ARCHIVE [RUNNER]      (RUNNER is wine, for the Windows archive on Linux)
# The Linux archive needs a display, xdotool, gio, shared-mime-info and desktop-file-utils.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
archive=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

case $archive in
*.zip) unzip -q "$archive" -d "$scratch" ;;
*) tar -xf "$archive" -C "$scratch" ;;
esac
cd "$scratch"/quarto-lab-*

install_and_double_click() {
    unset XDG_DATA_HOME XDG_CONFIG_HOME
    export HOME="$scratch/a home"
    ./install.sh
    cp "$root/assets/welcome.quarto" "$scratch/partie d'été.quarto"
    gio open "$scratch/partie d'été.quarto"
    window=$(timeout 60 xdotool search --sync --name '^partie d.*quarto.*Quarto Lab$')
    kill "$(xdotool getwindowpid "$window")"
}

case $archive in
*-linux.tar.gz)
    program=./quarto-lab
    install_and_double_click
    ;;
*-windows.zip)
    program=commands/quarto-lab.exe
    if grep -qi vcruntime140.dll "$program" 'Quarto Lab.exe'; then
        echo "the programs need the Visual C++ runtime" >&2
        exit 1
    fi
    ;;
*-macos.zip)
    program='Quarto Lab.app/Contents/MacOS/quarto-lab'
    codesign --verify --deep --strict 'Quarto Lab.app'
    ;;
esac

${2-} "$program" sheet 2027 | tail -n +2 | diff - "$root/tests/data/sheets/2027.tsv"
for font in DejaVu Lucide; do
    grep -q "^The $font" licences/fonts-and-crates.txt
done
echo "ok: $archive"
