#!/bin/sh
# Adds Lootpath to this user's menu, commands and file types. The programs stay in this folder.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
bin=$HOME/.local/bin
entry=$data/applications/lootpath.desktop
icon=$data/icons/hicolor/scalable/apps/lootpath.svg
file_type=$data/mime/packages/lootpath.xml

refuse() {
  printf '%s\n' "$1" >&2
  exit 2
}

# A link to this bundle, to another copy, or to one that is gone. Anything else belongs to another installation.
is_ours() {
  [ -L "$1" ] && { [ ! -e "$1" ] || [ -f "$(dirname "$(readlink -f "$1")")/lootpath-mime.xml" ]; }
}

add() {
  case $here in
    *[\"\`\$\\%]*) refuse "A menu entry cannot name $here. Move the folder to a path without \" \` \$ \\ or %." ;;
  esac
  mkdir -p "$bin" "${entry%/*}" "${icon%/*}" "${file_type%/*}"
  for program in lootpath lootpath-cli; do
    if [ -e "$bin/$program" ] && ! is_ours "$bin/$program"; then
      echo "$bin/$program is another installation's, and stays as it is." >&2
    else
      ln -sf "$here/$program" "$bin/$program"
    fi
  done
  { grep -v '^Exec=' "$here/lootpath.desktop"; printf 'Exec="%s/lootpath" %%F\n' "$here"; } >"$entry"
  cp "$here/lootpath.svg" "$icon"
  cp "$here/lootpath-mime.xml" "$file_type"
  echo "Lootpath is installed. Keep $here where it is, or run this again after moving it."
}

remove() {
  for program in lootpath lootpath-cli; do
    if is_ours "$bin/$program"; then rm "$bin/$program"; fi
  done
  rm -f "$entry" "$icon" "$file_type"
  echo "Lootpath is uninstalled. You can delete $here."
}

case $* in
  "") add ;;
  --remove) remove ;;
  *) refuse "usage: install.sh [--remove]" ;;
esac

# Desktops that lack these tools read the folders themselves.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
