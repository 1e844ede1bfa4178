"""Lesson 12: Bayesian regression."""
