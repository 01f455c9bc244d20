"""The base class and the parts of the score screens, for ordinary games, campaign challenges and Game night."""
