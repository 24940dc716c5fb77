# The engine is the part of the game that runs on the player's device.
engine-failed = The engine failed, and nothing was changed.
