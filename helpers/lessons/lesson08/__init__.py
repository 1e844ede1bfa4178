"""Lesson 08: One step or many."""
