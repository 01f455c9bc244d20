"""Pictures of the game's pieces, and where they lie. Nothing here decides a rule."""
