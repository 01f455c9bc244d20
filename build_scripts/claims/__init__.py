"""What the coach's explanations claim, checked by the rules alone."""
