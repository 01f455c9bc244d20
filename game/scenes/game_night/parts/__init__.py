"""What the screens of this folder are made of."""
