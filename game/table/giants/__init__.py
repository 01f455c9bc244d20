"""Everything that the table does for the Age of Giants expansion: drawing, animation and turns."""
