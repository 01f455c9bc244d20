"""What `make_sounds` and `make_music` are made of."""
