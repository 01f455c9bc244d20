"""The game's interface to the operating system: the window, input devices and sound."""
