"""The count of finished kingdoms, wherever they were built."""
