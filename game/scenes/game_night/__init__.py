"""The Game night screens, which score or record a game that is played with a real box."""
