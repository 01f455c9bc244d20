#!/bin/sh
# Puts this copy of Kingdomino in your applications menu. With --remove, takes it out again.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/kingdomino.desktop
icon=$data/icons/hicolor/256x256/apps/kingdomino.png

case ${1-} in
--remove)
    rm -f -- "$entry" "$icon"
    echo "Kingdomino is no longer in the menu."
    ;;
'')
    if command -v iconv >/dev/null && ! printf '%s' "$here" | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1; then
        echo "Kingdomino cannot start from here, as the path is not UTF-8. Move it to a path with no accents." >&2
        exit 1
    fi
    mkdir -p -- "$(dirname -- "$entry")" "$(dirname -- "$icon")"
    cat -- "$here/kingdomino.png" >"$icon"
    # A desktop entry escapes a path twice: as an argument, and then as a value.
    program=$(printf '%s\n' "$here/kingdomino" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/kingdomino.desktop" && printf 'Exec="%s"\n' "$program"; } >"$entry"
    echo "Kingdomino is in the menu. If you move this folder, run this again."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
