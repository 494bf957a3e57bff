# Sourced by the scripts beside it, which try Worldsheet on a system that has nothing else.
#
# They need root, for chroot and mount. WORLDSHEET_MINBASE names a folder in which the bare system is kept
# between runs, and DEBIAN_MIRROR the archive that it comes from. Screenshots go to WORLDSHEET_PROOFS.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
proofs=${WORLDSHEET_PROOFS:-$checkout/build/proofs}

fail() {
    echo "FAILED: $*" >&2
    [[ ! -s ${work-}/display ]] || screenshot failure
    exit 1
}
passed() { echo "ok: $*"; }

((EUID == 0)) || fail "run this as root"
# Mounts of its own vanish with the script, however it ends.
[[ ${WORLDSHEET_HAS_OWN_MOUNTS-} ]] || WORLDSHEET_HAS_OWN_MOUNTS=1 exec unshare --mount "$0" "$@"

work=$(mktemp -d)
root=$work/root
started=()
mounted=()
finish() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    ((${#mounted[@]} == 0)) || umount --lazy "${mounted[@]}"
    rm -rf --one-file-system "$work"
}
trap finish EXIT
mkdir -p "$proofs"

mount_at() {
    local target=$1
    shift
    mkdir -p "$target"
    mount "$@" "$target"
    mounted+=("$target")
}

# The release of this machine, as debootstrap's minbase, with a user who is not root.
make_bare_system() {
    local minbase=${WORLDSHEET_MINBASE:-$work/minbase}
    [[ -x $minbase/bin/sh ]] || debootstrap --variant=minbase \
        "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$minbase" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
    cp -a "$minbase" "$root"
    mount_at "$root/proc" -t proc proc
    chroot "$root" useradd --create-home friend
    chroot "$root" install -d -o friend -m 700 /run/friend
}

as_friend=(env -i PATH=/usr/local/bin:/usr/bin:/bin LANG=C.UTF-8 HOME=/home/friend XDG_RUNTIME_DIR=/run/friend
    "$(command -v chroot)" --userspec=friend:friend "$root" env --chdir=/home/friend)
inside() { "${as_friend[@]}" "$@"; }
apt_inside() {
    DEBIAN_FRONTEND=noninteractive LC_ALL=C chroot "$root" apt-get -qq -y "$@" >"$work/apt" 2>&1 || fail "$(<"$work/apt")"
}

# Repeats a command until it succeeds.
await() {
    local deadline=$((SECONDS + 90))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.3
    done
}

start_display() {
    Xvfb -displayfd 3 -noreset -screen 0 1440x900x24 3>"$work/display" 2>/dev/null &
    started+=($!)
    await test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    # Openbox announces itself before it is ready, and may never show a window that opens in between.
    openbox --startup "touch '$work/managed'" >/dev/null 2>&1 &
    started+=($!)
    await test -e "$work/managed"
}

has_window() { xdotool search --onlyvisible --name "$1"; }

# Starts a program in the bare system, and waits for a window whose title matches. Sets `program`.
open_window() {
    local title=$1
    shift
    "${as_friend[@]}" DISPLAY="$DISPLAY" "$@" &
    program=$!
    started+=("$program")
    await has_window "$title"
    xdotool windowactivate --sync "$(has_window "$title" | head -n 1)"
    sleep 3
}

close_window() {
    xdotool key alt+F4
    await test ! -d "/proc/$program"
    wait "$program" || fail "the program ended with status $?"
}

screenshot() {
    import -window root "$proofs/$1.png"
    echo "look at: $proofs/$1.png"
}

# Fails unless the command succeeds and prints the text.
expect_output() {
    local text=$1 output
    shift
    output=$("$@" 2>&1) || fail "$* ended with status $?: $output"
    [[ $output == *"$text"* ]] || fail "$* did not say \"$text\": $output"
}

# With Worldsheet installed in the bare system: makes, edits, plays and exports a world.
use_installed() {
    local name=$1
    inside worldsheet new quest --name Quest >/dev/null
    expect_output "0 failed" inside worldsheet test quest
    inside worldsheet render quest village -o village.png >/dev/null
    passed "makes, tests and draws a world"

    local world=$root/home/friend/quest
    cp -r "$world" "$work/before"
    start_display
    open_window Quest worldsheet-editor quest/village/village.oi
    xdotool key e mousemove --window "$(xdotool getactivewindow)" 600 400 click 1 sleep 0.5 \
        mousemove_relative 48 48 click 1
    await has_window '\*'
    screenshot "$name-editor"
    xdotool key ctrl+s
    await sh -c '! diff -r "$0" "$1"' "$work/before" "$world"
    xdotool key F1
    await has_window Manual
    sleep 2
    screenshot "$name-manual"
    xdotool key Escape sleep 1
    close_window
    passed "edits and saves a map, and shows the manual"

    open_window Quest worldsheet-player quest
    screenshot "$name-player"
    close_window
    [[ -s $world/game.si ]] || fail "the player left no save"
    passed "plays in a window"

    inside worldsheet export quest --to linux -o game >/dev/null 2>"$work/warnings"
    [[ ! -s $work/warnings ]] || fail "the export warns: $(<"$work/warnings")"
    expect_output Village inside game/play --text <<<look
    passed "exports a game, which plays"
}
