"""Saving, indexing and querying games."""
