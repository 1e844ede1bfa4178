"""Lesson 03: Simple least squares."""
