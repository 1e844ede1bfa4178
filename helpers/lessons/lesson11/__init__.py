"""Lesson 11: Ridge and lasso."""
