"""Lesson 18: When the noise misbehaves."""
