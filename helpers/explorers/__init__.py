"""Figures with controls. They react without a kernel, and leave a still picture behind."""

from helpers.lazy import public_names

__all__, __getattr__, __dir__ = public_names(__file__)
