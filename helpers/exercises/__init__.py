"""The checker. It needs NumPy alone, so that it also runs in a browser."""
