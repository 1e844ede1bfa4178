"""Principal component regression: least squares on the directions in which X varies most."""

from helpers.arrays import Values
from helpers.models import settings
from helpers.models.centred import Centred
from helpers.models.result import Fit
from helpers.wording import counted


def pcr(X: Values, y: Values, components: int, standardize: bool = True) -> Fit:
    """Regress y on the first few principal components of X.

    Parameters
    ----------
    X, y
        As for `ols`.
    components : int
        How many to keep: from 0, which predicts the mean, to the rank of the centred X.
    standardize : bool
        Scale each column to standard deviation 1 (divisor N) first, so that units do not matter.

    Returns
    -------
    Fit
        With ``coef`` for the original features, in their own units.

    Examples
    --------
    >>> pcr({"a": [1, 2, 3], "b": [10, 20, 30]}, [2, 4, 6], components=1).coef.round(6).to_dict()
    {'a': 1.0, 'b': 0.1}
    """
    problem = Centred(X, y, standardize)
    why = f"The centred X varies in {counted(problem.rank, 'independent direction')}."
    k = settings.whole("components", components, 0, problem.rank, why)
    s, Vt, along = problem.components
    plane = problem.plane((along[:k] / s[:k]) @ Vt[:k])
    return Fit(f"PCR, {counted(k, 'component')}", problem.data, plane)
