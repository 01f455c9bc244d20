"""What the hall and its rooms are made of."""
