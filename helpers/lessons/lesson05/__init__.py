"""Lesson 05: The pseudo-inverse."""
