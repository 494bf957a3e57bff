# The export dialog, for docs/shipping.md.
"$bin/worldsheet-editor" "$world" &
editor=$!
xdotool search --sync --onlyvisible --name "The Longest Tuesday" windowactivate --sync
xdotool sleep 2 key ctrl+shift+e
xdotool search --sync --onlyvisible --name '^Export' windowactivate --sync
xdotool sleep 1 key alt+t type '~/the-longest-tuesday-linux.tar.gz'
sleep 1
shot export
kill "$editor"
wait "$editor" || true
