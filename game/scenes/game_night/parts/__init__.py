"""The drawing helpers and the palette that the Game night kingdom editor uses."""
