"""The logic of the analysis board: values for every move, and a tree of variations."""
