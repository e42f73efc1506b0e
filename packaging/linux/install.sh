#!/bin/sh
# Installs Quarto Lab for this user: its programs, its entry in the menu, and the double click on a saved game.
set -eu
cd "$(dirname "$0")"
programs=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D -t "$programs" quarto-lab quarto-lab-window
install -D -m 644 -t "$data/icons/hicolor/scalable/apps" assets/quarto-lab.svg
install -D -m 644 -t "$data/mime/packages" assets/quarto-lab.xml
mkdir -p "$data/applications"
# The desktop's PATH may lack that folder, so the entry names the program in full.
{
    grep -v '^Exec=' assets/quarto-lab.desktop
    printf 'Exec="%s/quarto-lab-window" %%f\n' "$programs"
} >"$data/applications/quarto-lab.desktop"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "Quarto Lab: $programs"
