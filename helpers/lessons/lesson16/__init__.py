"""Lesson 16: Building a model."""
