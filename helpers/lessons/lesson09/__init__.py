"""Lesson 09: Likelihood and least absolute deviations."""
