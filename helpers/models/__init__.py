"""Estimators and their results. Numerics only: nothing here draws."""
