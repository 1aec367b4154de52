#!/bin/sh
# Adds Gameshelf, where it now lies, to this user's menu, and has it open its files. With --remove, undoes that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/gameshelf.desktop
icon=$data/icons/hicolor/512x512/apps/gameshelf.png
types=$data/mime/packages/gameshelf.xml

case ${1:-} in
"")
    mkdir -p "${entry%/*}" "${icon%/*}" "${types%/*}"
    cp "$here/gameshelf.png" "$icon"
    cp "$here/gameshelf-types.xml" "$types"
    # A desktop entry is unescaped twice: as a string, and then as a command line.
    # shellcheck disable=SC2016
    program=$(printf '%s\n' "$here/gameshelf" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/gameshelf.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
    echo "Gameshelf is in your menu. If you move this folder, run this again."
    ;;
--remove)
    rm -f "$entry" "$icon" "$types"
    echo "Gameshelf is out of your menu. Your games and decks are kept."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
# Desktops that lack these notice the change by themselves.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
