"""Lesson 19: Regression and cause."""
