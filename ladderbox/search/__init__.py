"""Exact answers: the solver, hints, the author's report and the generator."""
