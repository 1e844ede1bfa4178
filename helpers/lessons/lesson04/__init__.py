"""Lesson 04: In-sample error."""
