"""Simulated people who press a model, each turn following from its real replies."""
