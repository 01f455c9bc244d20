"""The rules of the Age of Giants expansion: covering a crown with a giant, and sending a giant to a rival."""
