"""How the AI's compiled search handles giants, the expansion's pieces that each cover and cancel one crown."""
