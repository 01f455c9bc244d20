"""A person's turn at the table: intents go in, and a move comes out."""
