"""The table, as one component: its pieces, where they lie, how they move, and a person's turn. It decides no rule."""
