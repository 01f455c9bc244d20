"""The screens for choosing, editing, merging and hiding the player profiles on this computer."""
