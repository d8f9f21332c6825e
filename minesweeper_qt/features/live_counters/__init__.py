"""The live counters: time, clicks and path, beside the game that is being played."""
