"""The tools behind the linear regression course."""

from helpers.lazy import public_names

__all__, __getattr__, __dir__ = public_names(__file__)
