"""Homework problems of lesson 17."""

import numpy as np
from scipy import special

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


def _rss(y: Array, *columns: Array) -> float:
    return np.linalg.lstsq(np.column_stack([np.ones(len(y)), *columns]), y)[1][0]


@problem("Two penalties for a coefficient", section="AIC and BIC", by_hand=True)
def two_criteria(rng: np.random.Generator) -> Sheet | None:
    N, added, small = (
        int(rng.integers(60, 300)),
        int(rng.integers(2, 5)),
        int(rng.integers(500, 990)),
    )
    big = round(small * np.exp(-added * rng.uniform(0.3, 7.5) / N))
    misfit = N * np.log(big / small)
    aic, bic = misfit + 2 * added, misfit + added * np.log(N)
    if min(abs(aic), abs(bic)) < 0.5:
        return None
    wrong = "Lower is better. Look at the sign of each of your two differences."
    return Sheet(
        story="Two models predict the delays of <<N>> trains. The small one has 3 coefficients and "
        "an RSS of <<small>>. The big one has <<k>> coefficients and an RSS of <<big>>. With $k$ "
        r"coefficients, AIC is $N \ln(\mathrm{RSS} / N) + 2k$. BIC has $k \ln N$ in place of $2k$.",
        table={},
        facts={"N": N, "small": small, "big": big, "k": 3 + added, "added": added}
        | {"misfit": misfit, "aic": aic, "bic": bic},
        parts=[
            Number(
                "aic",
                "What is the big model's AIC minus the small model's?",
                answer=aic,
                decimals=1,
                hint="The difference of two logarithms is the logarithm of a ratio.",
                working="<<N>> × ln(<<big>> / <<small>>) is <<misfit:.2f>>. Adding 2 × <<added>> "
                "gives <<aic:.1f>>.",
                mistakes=[
                    Slip(
                        "no_price", misfit, "That is the change in misfit alone. Add the penalty."
                    ),
                    Slip("reversed", -aic, "Subtract the small model's score from the big one's."),
                ],
            ),
            Number(
                "bic",
                "What is the big model's BIC minus the small model's?",
                answer=bic,
                decimals=1,
                hint="Only the penalty for each added coefficient changes.",
                working="<<misfit:.2f>> + <<added>> × ln <<N>> = <<bic:.1f>>.",
                mistakes=[
                    Slip(
                        "base_ten",
                        misfit + added * np.log10(N),
                        "Use the natural logarithm of N, and not the one to base 10.",
                    ),
                    Slip("reversed", -bic, "Subtract the small model's score from the big one's."),
                ],
            ),
            Choice(
                "preferred",
                "Which model has the better score?",
                answer="big" if bic < 0 else "split" if aic < 0 else "small",
                options=[
                    Option("big", "The big one, by both criteria.", wrong),
                    Option("small", "The small one, by both criteria.", wrong),
                    Option("split", "The big one by AIC, and the small one by BIC.", wrong),
                    Option("other_split", "The small one by AIC, and the big one by BIC.", wrong),
                ],
                hint="Is a high or a low score better?",
                working="The differences are <<aic:.1f>> and <<bic:.1f>>. A negative one favours "
                "the big model.",
            ),
        ],
    )


@problem("Two thermometers", section="Failing one by one, and mattering together")
def two_thermometers(rng: np.random.Generator) -> Sheet | None:
    N = 40
    roof, rain = rng.normal(22, 4, N).round(1), rng.uniform(0, 10, N).round(1)
    street = (roof + 1 + rng.normal(0, rng.choice([0.4, 4]), N)).round(1)
    effect = rng.choice([0, 2.5], p=[0.3, 0.7])
    sales = (150 + effect * (roof + street) - 4 * rain + rng.normal(0, 20, N)).round()
    big, small = _rss(sales, rain, roof, street), _rss(sales, rain)
    variance = big / (N - 4)
    F = (small - big) / 2 / variance
    singles = [(_rss(sales, rain, kept) - big) / variance for kept in (roof, street)]
    p, (p_street, p_roof) = special.fdtrc(2, N - 4, F), special.fdtrc(1, N - 4, singles)
    alone, together = min(p_roof, p_street) < 0.05, p < 0.05
    if any(0.04 < each < 0.06 for each in (p, p_roof, p_street)) or (alone and not together):
        return None
    wrong = "Compare three p-values with 0.05: those of the two t tests, and that of the F test."
    return Sheet(
        story="A kiosk records its ice-cream `sales`, the `rain`, and the temperature on its "
        "`roof` and in the `street`. Fit `sales` on the other three, with an intercept.",
        table={"rain": rain, "roof": roof, "street": street, "sales": sales},
        facts={"small": small, "big": big, "F": F, "p": p, "roof": p_roof, "street": p_street},
        parts=[
            Number(
                "f",
                "What is $F$ for the hypothesis that both temperatures have coefficient zero?",
                answer=F,
                decimals=2,
                hint="The small model keeps `rain`.",
                working="The RSS falls from <<small:.0f>> to <<big:.0f>>. With 2 and 36 degrees of "
                "freedom, $F$ is <<F:.2f>>.",
                mistakes=[
                    Slip(
                        "whole_fall", 2 * F, "Divide the fall in RSS by the number of new columns."
                    ),
                    Slip(
                        "overall",
                        (_rss(sales) - big) / 3 / variance,
                        "That is the summary's F, which tests the rain too.",
                    ),
                ],
            ),
            Choice(
                "verdict",
                "At the 5% level, what do the two $t$ tests and this $F$ test show?",
                answer="alone" if alone else "together" if together else "nothing",
                options=[
                    Option("nothing", "There is no evidence that either temperature helps.", wrong),
                    Option(
                        "together", "Temperature helps, but either reading may be enough.", wrong
                    ),
                    Option(
                        "alone", "At least one reading helps even when the other is kept.", wrong
                    ),
                ],
                hint="A $t$ test drops one feature and keeps the other. The $F$ test drops both.",
                working="The $p$-values are <<roof:.2g>> for the roof, <<street:.2g>> for the "
                "street, and <<p:.2g>> for both together.",
            ),
        ],
    )


@problem("Three machines", section="The ANOVA table")
def machine_chain(rng: np.random.Generator) -> Sheet | None:
    N = 45
    machine, speed = rng.permutation(np.arange(N) % 3), rng.integers(20, 61, N)
    shift, tilt = [(0, 0), (3, 0), (3, 0.25)][rng.integers(3)]
    offset = rng.permutation([-1, 0, 1])[machine]
    wear = (10 + 0.5 * speed + offset * (shift + tilt * (speed - 40)) + rng.normal(0, 2, N)).round(
        1
    )
    indicators = np.eye(3)[machine, 1:]
    one, parallel = _rss(wear, speed), _rss(wear, speed, indicators)
    crossed = _rss(wear, speed, indicators, indicators * speed[:, None])
    variance = crossed / (N - 6)
    F_shift, F_slope = (one - parallel) / 2 / variance, (parallel - crossed) / 2 / variance
    p_shift, p_slope = special.fdtrc(2, N - 6, [F_shift, F_slope])
    if 0.03 < p_shift < 0.08 or 0.04 < p_slope < 0.06:
        return None
    wrong = "Read the ANOVA table from its last row upwards, and stop at the first p below 0.05."
    return Sheet(
        story="A factory measures the `wear` of a tool at various values of `speed`, on each "
        "`machine`. Fit three models of `wear`: one line, parallel lines for the machines, and a "
        "separate line for each machine.",
        table={"machine": np.array(["A", "B", "C"])[machine], "speed": speed, "wear": wear},
        facts={"parallel": parallel, "crossed": crossed, "F": F_slope}
        | {"p_shift": p_shift, "p_slope": p_slope},
        parts=[
            Number(
                "f",
                "What is $F$ for separate lines against parallel lines?",
                answer=F_slope,
                decimals=2,
                hint="Give the three fits to `anova_lm`, the smallest first.",
                working="The RSS falls from <<parallel:.1f>> to <<crossed:.1f>>. With 2 and 39 "
                "degrees of freedom, $F$ is <<F:.2f>>.",
                mistakes=[
                    Slip("other_row", F_shift, "That row compares parallel lines with one line."),
                    Slip(
                        "skipped",
                        (one - crossed) / 4 / variance,
                        "You compare with one line. The small model here has parallel lines.",
                    ),
                ],
            ),
            Choice(
                "model",
                "Start from the biggest model. Move to the next smaller one as long as the $F$ "
                "test between them has $p > 0.05$. Where do you stop?",
                answer="separate" if p_slope < 0.05 else "parallel" if p_shift < 0.05 else "one",
                options=[
                    Option("one", "At one line.", wrong),
                    Option("parallel", "At parallel lines.", wrong),
                    Option("separate", "At separate lines.", wrong),
                ],
                hint="Test the slopes first, and then the heights.",
                working="The slopes have $p$ = <<p_slope:.2g>>, and the heights <<p_shift:.2g>>.",
            ),
        ],
    )
