"""The coach's help in a challenge: hints that work towards its goals, and advice on a goal that was missed."""
