"""Lesson 10: Uncertainty."""
