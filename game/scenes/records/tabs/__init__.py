"""The tabs of the Records screen, one in each file."""
