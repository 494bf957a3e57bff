# The whole editor, for the README and docs/editor.md; then a sheet as text, with a problem.
"$bin/worldsheet-editor" "$world" &
editor=$!
xdotool search --sync --onlyvisible --name "The Longest Tuesday" windowactivate --sync sleep 2
go_to() {
    xdotool key ctrl+p sleep 1 type "$1"
    xdotool key Return sleep 1
}
go_to mayor
xdotool key b sleep 0.5 key v mousemove 1200 58 sleep 2
shot editor

go_to teacup
xdotool key ctrl+u sleep 1 key ctrl+End type "tool: spaner"
xdotool sleep 2
shot problems
xdotool key ctrl+z sleep 3
kill "$editor"
wait "$editor" || true
