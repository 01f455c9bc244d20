#!/bin/sh
# Puts this copy of Kingdomino in your applications menu, and has it open .kingdomino files. --remove undoes that.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/kingdomino.desktop
icon=$data/icons/hicolor/256x256/apps/kingdomino.png
file_type=$data/mime/packages/kingdomino.xml

# A desktop that lacks one of these tools does not read what it writes.
tell_the_desktop() {
    if [ -d "$data/mime/packages" ] && command -v update-mime-database >/dev/null; then
        update-mime-database "$data/mime"
    fi
    if [ -d "$data/applications" ] && command -v update-desktop-database >/dev/null; then
        update-desktop-database -q "$data/applications"
    fi
}

case ${1-} in
--remove)
    rm -f -- "$entry" "$icon" "$file_type"
    tell_the_desktop
    echo "Kingdomino is no longer in the menu."
    ;;
'')
    if command -v iconv >/dev/null && ! printf '%s' "$here" | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1; then
        echo "Kingdomino cannot start from here, as the path is not UTF-8. Move it to a path with no accents." >&2
        exit 1
    fi
    mkdir -p -- "$(dirname -- "$entry")" "$(dirname -- "$icon")" "$(dirname -- "$file_type")"
    cat -- "$here/kingdomino.png" >"$icon"
    cat -- "$here/kingdomino-mime.xml" >"$file_type"
    # A desktop entry escapes a path twice: as an argument, and then as a value.
    program=$(printf '%s\n' "$here/kingdomino" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    while IFS= read -r line; do
        case $line in
        Exec=*) printf 'Exec="%s" %s\n' "$program" "${line#* }" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$here/kingdomino.desktop" >"$entry"
    tell_the_desktop
    echo "Kingdomino is in the menu, and opens .kingdomino files. If you move this folder, run this again."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
