"""Measurements against other libraries. Run one with `python -m benchmarks.NAME`."""
