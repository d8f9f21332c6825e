"""A minimal screen reader for the system's Python: it starts the game, types, and prints what it heard."""

import json
import subprocess
import sys

import pyatspi
from gi.repository import GLib

# Each key is typed once the one before it has had its answer.
SCRIPT = [("focus:", "Right"), ("column 2", "Return"), ("cells opened", "p"), ("Paused", None)]
heard = []


def hear(event):
    if "announcement" in event.type:
        heard.append(f"announcement: {event.any_data}")
    elif "showing" in event.type:
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            heard.append(f"notification: {event.source.name}")
    elif event.detail1:
        heard.append(f"focus: {event.source.name}")
    if heard and SCRIPT and SCRIPT[0][0] in heard[-1]:
        key = SCRIPT.pop(0)[1]
        subprocess.run(["xdotool", "key", key]) if key else pyatspi.Registry.stop()


def focus_the_window():
    subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "^Minesweeper Qt$", "windowfocus"])
    return len(SCRIPT) == 4  # again, until something is heard


for kind in "announcement", "state-changed:focused", "state-changed:showing":
    pyatspi.Registry.registerEventListener(hear, f"object:{kind}")
with subprocess.Popen(sys.argv[1:]) as game:
    GLib.timeout_add(500, focus_the_window)
    GLib.timeout_add_seconds(60, pyatspi.Registry.stop)
    pyatspi.Registry.start()
    game.kill()
print(json.dumps(heard))
