"""Lesson 07: R², and judging a fit."""
