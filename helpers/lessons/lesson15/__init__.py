"""Lesson 15: Your own data."""
