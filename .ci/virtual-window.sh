# shellcheck shell=bash
# Runs the game in a virtual display. Source this with $scurry naming the program.
# Needs Xvfb, xdotool, python3 and a Vulkan driver.

: "${scurry:?}"
scratch=$(mktemp -d)
game_pid=''
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Tries a command ten times a second, for up to a minute.
patiently() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.1
  done
  echo "gave up waiting for: $*" >&2
  cat "$scratch/err" >&2
  return 1
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$scratch/display" 2>"$scratch/err" &
patiently test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY XDG_RUNTIME_DIR=$scratch SCURRY_HOME=$scratch/home
unset WAYLAND_DISPLAY

wait_for_line() {
  patiently grep -q "$1" "$scratch/out"
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^Scurry' 2>/dev/null)
}

# Starts the game with these arguments, in place of any earlier one, and gives it the keyboard.
open_game() {
  if [[ $game_pid ]]; then
    kill "$game_pid"
    wait "$game_pid" || true
  fi
  : >"$scratch/out"
  "$scurry" "$@" >"$scratch/out" 2>"$scratch/err" &
  game_pid=$!
  wait_for_line '^started '
  patiently find_window
  # Keys then reach a sleeping game along with the focus, and the first must not be missed.
  sleep 2
  xdotool windowfocus --sync "$window"
}

# The arrow keys of the shortest route through the square maze that these settings give.
# With DETOURS set, they also look a few steps into some of the branches on the way.
route_keys() {
  "$scurry" generate --format json "$@" | python3 -c '
import collections, json, os, sys
maze = json.load(sys.stdin)
arrows = {1: "Right", -1: "Left", maze["width"]: "Down", -maze["width"]: "Up"}
neighbours = collections.defaultdict(list)
for a, b in maze["passages"]:
    neighbours[a].append(b)
    neighbours[b].append(a)
ways, queue = {maze["start"]: [maze["start"]]}, [maze["start"]]
for cell in queue:
    for neighbour in neighbours[cell]:
        if neighbour not in ways:
            ways[neighbour] = ways[cell] + [neighbour]
            queue.append(neighbour)
route, walk = ways[maze["goals"][0]], []
for index, cell in enumerate(route):
    walk.append(cell)
    if "DETOURS" in os.environ and index % 3 == 1 and cell != route[-1]:
        branches = [way[index:] for way in ways.values() if way[index:index + 1] == [cell]]
        branch = max((way for way in branches if route[index + 1] not in way), key=len)[:6]
        walk += branch[1:] + branch[-2::-1]
print(*(arrows[b - a] for a, b in zip(walk, walk[1:])))'
}
