"""All that touches the operating system: the window, input devices and sound."""
