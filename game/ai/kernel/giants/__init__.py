"""The compiled search's handling of giants."""
