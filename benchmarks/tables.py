"""Reading and drawing a user's table, and the public functions that have no peer.

python -m benchmarks.tables [reading [MEGABYTES ...]]
python -m benchmarks.tables drawing
"""

import io
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import helpers
from benchmarks.timing import duration, heading, race, row, sample


def table(rows: int, columns: int) -> pd.DataFrame:
    return pd.DataFrame(sample(rows, columns)[0]).add_prefix("column ")


def to_png(draw: Callable[..., Any], *arguments: object) -> None:
    import matplotlib.pyplot as plt

    draw(*arguments)
    plt.gcf().savefig(io.BytesIO(), format="png")
    plt.close("all")


def kinds(rows: int) -> dict[str, tuple[pd.DataFrame, dict[str, Any]]]:
    """Return tables of several kinds, each with the arguments that save it."""
    rng = np.random.default_rng(0)
    numbers = table(rows, 8)
    amounts = pd.DataFrame(rng.integers(0, 10**7, (rows, 4))).add_prefix("amount ")
    times = pd.date_range("2020", periods=rows, freq="min").strftime("%d/%m/%Y %H:%M")
    survey = pd.DataFrame(rng.integers(1, 6, (rows, 20))).add_prefix("question ")
    return {
        "decimals": (numbers.round(4), {}),
        "17 digits": (numbers, {}),
        "answers from 1 to 5": (survey, {}),
        "thousands marks": (amounts.map("{:,}".format), {}),
        "leading zeros, names": (
            amounts.assign(
                postcode=[f"{code:05}" for code in rng.integers(0, 10**5, rows)],
                name=[f"customer {k}" for k in range(rows)],
            ),
            {},
        ),
        "decimal commas, gaps, times": (
            numbers.round(2).mask(rng.random(numbers.shape) < 0.1).assign(time=times),
            {"sep": ";", "decimal": ",", "na_rep": "-"},
        ),
        "Korean categories": (
            numbers.iloc[:, :3].round(1).assign(city=rng.choice(["서울", "부산", "대구"], rows)),
            {"encoding": "cp949"},
        ),
        "a long text, repeated": (
            numbers.iloc[:, :2].round(2).assign(remark=rng.choice(["ab, " * 75, "cd " * 99], rows)),
            {},
        ),
        "two columns of decimals": (numbers.iloc[:, :2].round(5), {}),
        "two columns of digits": (survey.iloc[:, :2], {}),
        "1,000 columns": (table(rows // 100, 1000).round(3), {}),
    }


def measure(reader: str, path: str, sep: str, encoding: str) -> None:
    """Print the seconds and the peak memory that reading adds to a new process."""
    import resource

    def read(file: str) -> object:
        if reader == "ours":
            return helpers.read_table(file, quiet=True)
        if file.endswith(".xlsx"):
            return pd.read_excel(file, engine="calamine")
        return pd.read_csv(file, dtype=str, sep=sep, encoding=encoding)

    read(str(Path(path).with_stem("tiny")))  # so that imports are not counted
    before, times = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, []
    for _ in range(5 if Path(path).stat().st_size < 2e6 else 1):
        start = time.perf_counter()
        read(path)
        times.append(time.perf_counter() - start)
    print(min(times), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)


def compare(kind: str, path: Path, sep: str = ",", encoding: str = "utf-8") -> None:
    results = []
    for reader in ("ours", "pandas") * 2:  # the first to run pays for memory new to the machine
        # A child inherits its parent's peak memory, so a shell stands between the two.
        command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-m", "benchmarks.tables"]
        printed = subprocess.check_output([*command, "measure", reader, path, sep, encoding])
        results.append([float(value) for value in printed.split()])
    (ours, our_peak), (theirs, their_peak) = min(results[::2]), min(results[1::2])
    size = f"{path.stat().st_size / 1e6:.3g} MB"
    ratios = f"{ours / theirs:.1f}", f"{our_peak / max(their_peak, 1):.1f}"
    row([kind, size, duration(ours), duration(theirs), *ratios])


def reading(megabytes: list[float]) -> None:
    heading("File", "Size", "`read_table`", "pandas, as text", "Time ÷", "Added peak memory ÷")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for kind, (frame, style) in kinds(150_000).items():
            encoding = style.pop("encoding", "utf-8")
            header, *lines = frame.to_csv(index=False, **style).encode(encoding).splitlines(True)
            path.with_stem("tiny").write_bytes(b"".join([header, *lines[: 3000 // frame.shape[1]]]))
            for size in megabytes:
                count = int(size * 1e6 / np.mean([len(line) for line in lines]))
                path.write_bytes(b"".join([header, *islice(cycle(lines), count)]))
                compare(kind, path, style.get("sep", ","), encoding)
        book = path.with_suffix(".xlsx")
        table(300, 8).round(4).to_excel(book.with_stem("tiny"), index=False)
        for size in [size for size in megabytes if size <= 10]:  # 100 MB is past a sheet's limit
            table(int(17_000 * size), 8).round(4).to_excel(book, index=False)
            compare("workbook", book)


def scatter_matrices() -> None:
    import seaborn as sns

    heading("Table", "`scatter_matrix`", "`seaborn.pairplot`", "seaborn ÷ ours")
    for rows, columns in [(400, 7), (30_000, 10)]:
        frame = table(rows, columns)
        ours, theirs = race(
            *(
                partial(to_png, draw, frame)
                for draw in (helpers.plots.scatter_matrix, sns.pairplot)
            ),
            rounds=2,
        )
        row([f"{rows:,} × {columns}", duration(ours), duration(theirs), f"{theirs / ours:.1f}"])


def others(rows: int, columns: int) -> dict[str, float]:
    X, y = table(rows, columns), pd.Series(sample(rows, columns)[1])
    x, fit = X.iloc[:, 0], helpers.ols(X, y)
    jobs: dict[str, Callable[[], object]] = {
        "polynomial(degree=7)": lambda: helpers.polynomial(x, y, 7).coef,
        "fit.predict": partial(fit.predict, X),
        "fit.interval": partial(fit.interval, X, "prediction"),
        "fit.summary": fit.summary,
        "vif": partial(helpers.vif, X),
        "lasso_path": partial(helpers.lasso_path, X, y),
        "cross_validate(ols)": partial(helpers.cross_validate, helpers.ols, X, y),
        "cross_validate(ridge), 20 penalties": partial(
            helpers.cross_validate, helpers.ridge, X, y, penalty=np.logspace(-3, 2, 20)
        ),
        "plots.fitted_line": partial(to_png, helpers.plots.fitted_line, x, y, helpers.ols(x, y)),
        "plots.correlations": partial(to_png, helpers.plots.correlations, X),
        "plots.scatter_matrix": partial(to_png, helpers.plots.scatter_matrix, X),
        "plots.diagnostics": partial(to_png, helpers.plots.diagnostics, fit),
    }
    return dict(zip(jobs, race(*jobs.values(), rounds=2), strict=True))


def drawing() -> None:
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    scatter_matrices()
    small, large = others(137, 4), others(300_000, 12)
    heading("Function", "137 × 4", "300,000 × 12")
    for name in small:
        row([f"`{name}`", duration(small[name]), duration(large[name])])


if __name__ == "__main__":
    task, *arguments = sys.argv[1:] or ["reading"]
    if task == "measure":
        measure(*arguments)
    elif task == "drawing":
        drawing()
    else:
        reading([float(size) for size in arguments] or [1, 10, 100])
