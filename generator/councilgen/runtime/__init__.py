"""The only code in packs. It imports itself and the standard library of Python 3.9, and nothing else."""
