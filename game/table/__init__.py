"""The game table component: its layout, drawing, animation and handling of a person's turn. It holds no game rules."""
