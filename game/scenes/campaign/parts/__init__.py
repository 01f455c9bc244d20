"""What the campaign's screens are made of."""
