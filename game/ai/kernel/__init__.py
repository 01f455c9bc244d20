"""The source of the AI's compiled kernel, in Cython's pure-Python mode. Nothing imports these modules as they are.

`build_scripts/build_kernel.py` joins them into the one extension `game.ai._kernel`, so that the C compiler can inline
across them. They therefore share one namespace, and each `Final` integer becomes a literal. The search uses integers
only, so it gives the same moves on every system.
"""
