"""The Lost Treasures on the table: gems in a kingdom, the offer, the gem turn and their animations."""
