"""Lesson 06: Polynomial regression."""
