"""Lesson 17: Comparing models."""
