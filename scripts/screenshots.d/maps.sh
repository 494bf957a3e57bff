# The pictures of docs/maps.md. Points are on the screen, with the editor as it first opens.

maps_click() { xdotool mousemove "$1" "$2" sleep 0.2 click "${3:-1}" sleep 1; }
maps_drag() { xdotool mousemove "$1" "$2" mousedown 1 sleep 0.2 mousemove "$3" "$4" sleep 0.2 mouseup 1 sleep 0.5; }
maps_go_to() {
    xdotool key ctrl+p sleep 1 type "$1"
    xdotool sleep 0.5 key Return sleep 2
}

"$bin/worldsheet-editor" "$world" &
editor=$!
xdotool search --sync --onlyvisible --name "The Longest Tuesday" windowactivate --sync
sleep 3

# A house from the Tiles panel, held over the meadow.
maps_click 780 560
xdotool key b sleep 1
maps_drag 12 672 82 738
xdotool mousemove 1000 560 sleep 0.3 mousemove 950 575 sleep 1
shot map-editor

# The tileset's own tab, with the road's marks.
maps_click 277 560
xdotool key t sleep 1
maps_click 1000 400
shot tileset-terrain
xdotool key ctrl+w sleep 1

maps_go_to ollerton
xdotool key v
maps_click 800 737
maps_drag 897 737 929 737
xdotool mousemove 1200 58 sleep 2
shot map-time

maps_go_to quay
maps_click 800 737
maps_click 535 470 3
xdotool key Down Return sleep 2 mousemove 1200 58 sleep 1
shot pixel-editor

kill "$editor"
wait "$editor" || true
