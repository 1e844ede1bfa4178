"""The former name of `Summary`, which the site's reference imports."""

from helpers.models.summary import Summary as Report

__all__ = ["Report"]
