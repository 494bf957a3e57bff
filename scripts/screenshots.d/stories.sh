# The room view, a conversation and a schedule, for docs/stories.md.
"$bin/worldsheet-editor" "$world" &
editor=$!
xdotool search --sync --onlyvisible --name "The Longest Tuesday" windowactivate --sync sleep 2
pick() {
    xdotool key "$1" sleep 1 type "$2"
    xdotool key Return sleep 1.5
}
pick ctrl+p belfry
xdotool key Home mousemove 1200 58 sleep 1
shot room-view

pick ctrl+p mayor
xdotool key ctrl+e sleep 1.5
shot rule-editor

pick ctrl+shift+p schedule
shot schedule
kill "$editor"
wait "$editor" || true
