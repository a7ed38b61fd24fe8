"""Makes the hard player's weights: a compiled copy of the game plays the rounds, and NumPy fits them."""

import os

# The matrices are small, and one thread gives the same sums on every run.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
