"""Lesson 14: When the formula fails."""
