"""Lesson 13: Principal components."""
