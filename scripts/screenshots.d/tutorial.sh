# The pictures of docs/tutorial.md, taken while following it by keys and clicks.

click() { xdotool mousemove "$1" "$2" sleep 0.1 click "${3:-1}" sleep 0.6; }

drag() {
    xdotool mousemove "$1" "$2" sleep 0.1 mousedown 1
    for part in 1 2 3 4; do
        xdotool sleep 0.15 mousemove $(($1 + ($3 - $1) * part / 4)) $(($2 + ($4 - $2) * part / 4))
    done
    xdotool sleep 0.2 mouseup 1 sleep 0.8
}

press() { for key in "$@"; do xdotool key "$key" sleep 0.8; done; }

enter() {
    for line in "$@"; do
        xdotool type -- "$line"
        press Return
    done
}

activate() { xdotool search --sync --onlyvisible --name "$1" sleep 1 windowactivate sleep 2; }

picture() {
    xdotool mousemove 1439 899 sleep 1
    shot "tutorial-$1"
}

# From one pixel of the tile being drawn to another.
stroke() { drag $((321 + 30 * $1)) $((205 + 30 * $2)) $((321 + 30 * $3)) $((205 + 30 * $4)); }

# Clicks the "Add a step" in ROW, then the entry of its menu that is BELOW pixels lower, and types TEXT.
add_step() {
    click 663 $((213 + 24 * $1))
    click 642 $((213 + 24 * $1 + $2))
    enter "$3"
}
tell=22 speak=44 choice=66 if=90 stop=156 move=180 take=202

new_world() {
    HOME=$(dirname "$world") "$bin/worldsheet-editor" &
    editor=$!
    activate '^Worldsheet$'
    click 487 "$1"
    activate '^New World$'
    enter "$2"
    activate "^$2"
}

# The next world starts from the first layout, and with nothing to recover.
stop_editor() {
    press ctrl+s
    kill "$editor"
    wait "$editor" || true
    find "$XDG_CONFIG_HOME" -name '*.conf' -delete
}

new_world 344 'Apple Lane'
click 99 529
drag 97 670 165 738
click 853 264
click 207 831
xdotool keydown ctrl && drag 853 362 853 427 && xdotool keyup ctrl
picture village

click 221 559
click 932 371
press l
stroke 7 8 7 15
stroke 8 13 11 11
stroke 6 14 4 12
click 983 397
press c
xdotool keydown ctrl && stroke 3 0 11 8 && xdotool keyup ctrl
click 1035 345
xdotool keydown ctrl && stroke 5 2 9 6 && xdotool keyup ctrl
picture tile
click 349 90
for x in 757 949 981; do click "$x" 329; done

press v
click 853 331 3
click 964 409
enter Bakery
drag 12 670 12 687
drag 500 329 885 329
drag 29 704 46 738
click 597 329
drag 216 670 233 687
click 790 377
click 885 377
click 267 721
click 500 569
click 41 855
drag 645 473 741 473

click 38 529
drag 45 854 645 425
enter Robin
xdotool mousemove 130 780 click --repeat 3 5 sleep 0.5
drag 128 565 82 178
press Return
enter 'little key'
xdotool mousemove 130 780 click --repeat 9 4
click 78 177
picture bakery
click 349 90
drag 45 739 629 520
click 1306 172
enter 'red apple'
press ctrl+p
enter 'oak chest'
click 1296 446
xdotool type 'little key' && sleep 1
click 1211 422

click 78 177
click 565 58
activate '^New Rule$'
press Return
add_step 0 "$speak" 'I found a key. Finders keepers.'
add_step 1 "$choice" 'What do you want for it?'
add_step 2 "$speak" 'An apple. A red one.'
add_step 4 "$if" 'red apple'
add_step 5 "$choice" 'Here is your apple'
add_step 6 "$take" 'red apple'
add_step 7 "$move" 'little key'
picture rule

press F5
activate play-test
press t
enter 'take apple' 'go to bakery'
sleep 3
press Escape Up Up Up space
activate ' - Worldsheet$'
add_step 8 "$speak" "Deal. It opens something of Gran's."
press F4
press 2
picture play
press ctrl+q
activate ' - Worldsheet$'
press F8
sleep 3
picture solve
stop_editor

new_world 406 'Locked Out'
drag 45 676 589 358
enter 'Aunt May'
drag 45 560 809 505
enter spectacles
click 589 352
drag 658 365 809 365
activate '^New Room$'
xdotool type Pantry
press alt+d && xdotool type 'pantry door'
press alt+l && xdotool type 'iron key'
press Tab ctrl+a
enter 'Aunt May'
click 801 540
click 1296 220
xdotool type 'Shelves of things that seemed a good idea in the shop.'
drag 45 560 809 365
enter 'tea bag'
click 809 352
picture rooms

press ctrl+p
enter 'aunt may'
press ctrl+e
activate '^New Rule$'
press Return
add_step 0 "$speak" "I can't see a thing without my spectacles."
add_step 1 "$if" spectacles
add_step 2 "$choice" 'Here they are'
add_step 3 "$take" spectacles
add_step 4 "$speak" 'So it is you. Have the pantry key.'
add_step 5 "$move" 'iron key'
press ctrl+p
enter kettle
press ctrl+e
click 395 130
activate '^New Rule$'
press Return
add_step 0 "$if" 'tea bag'
click 516 641
add_step 1 "$tell" 'Not without a tea bag.'
click 663 261
click 642 $((261 + stop))

press F5
activate play-test
enter east 'open tin' 'take key' 'take spectacles' west 'unlock door' north 'switch on kettle' 'talk to may'
picture text
press ctrl+q
activate ' - Worldsheet$'
stop_editor
