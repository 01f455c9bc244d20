"""The hall of records: a frame, and a file for each of its rooms."""
