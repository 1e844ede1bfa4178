"""Lesson 02: Exploring data."""
