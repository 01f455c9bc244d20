"""The profiles of the people who play at this computer."""
