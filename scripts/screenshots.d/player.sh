# The pictures of docs/player.md and docs/play-testing.md.

# Waits for the window whose title matches, and gives it the keys.
player_activate() {
    xdotool search --sync --onlyvisible --name "$1" windowactivate --sync
    sleep 1
}

player_say() {
    for line in "$@"; do
        xdotool type -- "$line"
        xdotool key Return
        sleep 0.4
    done
}

# Plays the sample with the save NAME.
player_start() {
    "$bin/worldsheet-player" "$world" --save "$player_saves/$1.si" --seed 1 "${@:2}" &
    player_process=$!
    player_activate '^The Longest Tuesday$'
    xdotool mousemove 1439 899
}

player_stop() {
    kill "$player_process"
    wait "$player_process" || true
}

# Makes the save NAME by playing these commands in text.
player_prepare() {
    printf '%s\n' "${@:2}" |
        "$bin/worldsheet-player" "$world" --text --save "$player_saves/$1.si" --seed 1 >/dev/null
}

player_saves=$(mktemp -d)
mapfile -t player_story < <(sed -n 's/^> //p' "$world/walkthroughs/whole-game.walk")
# The story's commands before the first that is this one.
player_story_until() {
    player_commands=()
    for line in "${player_story[@]}"; do
        [[ $line == "$1" ]] && break
        player_commands+=("$line")
    done
}

player_prepare day 'go to ollerton' 'take sword' 'go to mayor'
player_start day --title-screen
shot player-title
xdotool key Return sleep 0.5 key Return sleep 0.5
shot player-day
xdotool key space sleep 0.5 key space sleep 0.5 key space sleep 0.5
shot player-dialogue
player_stop

player_story_until 'sit on bench'
player_prepare night "${player_commands[@]}" 'switch on lamp' 'go to bench' 'wait 720'
player_start night
xdotool key Return sleep 0.5
shot player-night
player_stop

player_story_until 'climb well'
player_prepare room "${player_commands[@]}" 'climb well'
player_start room
shot player-room
player_stop

player_story_until 'tie rope to well'
player_prepare things "${player_commands[@]}" 'go to well'
player_start things
xdotool key Return sleep 0.3 key i sleep 0.3 key Down sleep 0.2 key Return sleep 0.6
shot player-things
player_stop

"$bin/worldsheet-editor" "$world" &
player_process=$!
player_activate ' - Worldsheet$'
xdotool key F9 F5
player_activate 'play-test'
xdotool key t
player_say 'go to ollerton' 'take sword' 'take well' 'down' 'talk to mayor'
player_activate ' - Worldsheet$'
xdotool key ctrl+p sleep 0.7 type quill
xdotool key Return sleep 1
shot debugger
player_stop
rm -r "$player_saves"
