"""The names that the package's type annotations give to arrays."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

#: What a user hands in: a list, an array, a Series or a DataFrame.
Values: TypeAlias = Any
