"""What importing `helpers` leaves alone, and what `setup` changes."""

import subprocess
import sys
import textwrap


def run(script):
    """Run a script in a new Python, in which any warning is an error. Return its stderr."""
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        "import warnings, matplotlib.pyplot as plt\nplt.switch_backend('agg')\n"
        + textwrap.dedent(script),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_importing_and_plotting_change_no_settings():
    run("""
        import numpy as np
        before = dict(plt.rcParams), np.get_printoptions(), warnings.showwarning
        from helpers import *
        plots.scatter([1, 2], [3, 4])
        assert before == (dict(plt.rcParams), np.get_printoptions(), warnings.showwarning)
    """)


def test_fitting_imports_no_heavy_library():
    script = "import sys, helpers; helpers.ols([1, 2], [3, 5]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"matplotlib", "scipy", "sklearn", "IPython"} & set(loaded)


def test_plain_matplotlib_shows_korean_formulas_and_log_ticks():
    run(r"""
        import io, logging, pandas as pd
        from helpers import setup
        setup()
        warnings.simplefilter("error", UserWarning)  # as for a missing glyph
        logging.getLogger("matplotlib").addHandler(logging.StreamHandler(log := io.StringIO()))
        plt.rcParams["svg.fonttype"] = "none"
        plt.hexbin([1, 1, 2] * 9, [1, 1, 3] * 9, bins="log")
        plt.colorbar()
        plt.loglog([0.01, 10], [1, 2])
        plt.xlabel(r"소득 $\hat\beta$")
        plt.savefig(svg := io.StringIO(), format="svg")
        drawn = "".join(row for row in svg.getvalue().splitlines() if "<!--" not in row)
        assert "소" in drawn and "mathdefault" not in drawn and "beta" not in drawn
        assert not log.getvalue(), log.getvalue()
        assert "mathjax_ignore" in pd.DataFrame({"cost ($) per $1": [1]})._repr_html_()
    """)


def test_a_fits_warning_is_one_line_every_time():
    printed = run("""
        from helpers import ols, setup
        setup()
        for _ in range(2):
            ols([1, 1, 1], [1, 2, 3])
    """)
    assert printed.endswith(
        "Warning: Dependent columns get weight 0: 'x'. Column 'x' is constant.\n" * 2
    )
