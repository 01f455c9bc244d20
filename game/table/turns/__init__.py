"""Handles a person's turn at the table, by converting their input into a move."""
