"""How the AI's compiled search handles The Lost Treasures.

A *chest* is a block that has found a treasure, and has yet to get its gem. A block is known by its top left square.
"""
