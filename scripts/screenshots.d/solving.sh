# The Solve panel and the puzzle diagram, for docs/solving.md.
"$bin/worldsheet-editor" "$world" &
editor=$!
xdotool search --sync --onlyvisible --name "The Longest Tuesday" windowactivate --sync sleep 2 key F8
sleep 30
xdotool mousemove 1020 657 click 1 mousemove 1200 58 sleep 2
shot solve
kill "$editor"
wait "$editor" || true
