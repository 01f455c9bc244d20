"""Why one move is better than another: the difference split by cause, and the fact behind the largest."""
