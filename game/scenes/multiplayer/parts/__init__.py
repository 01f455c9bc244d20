"""What the screens for playing together are made of."""
