"""Homework problems of lesson 20."""

import numpy as np
from scipy import special

from helpers.arrays import Array
from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, Written, problem
from helpers.lessons import real_data
from helpers.lessons.lesson20.exercises import combination_stderr, rows_needed, wald_f

_SUM = np.array([0, 1, 1])  # the two slopes, added
_ONE_TAIL = 1.687  # 5% of the t distribution with 37 degrees of freedom lies above it


def _log_fit(y: Array, first: Array, second: Array) -> tuple[Array, Array, Array]:
    """Fit logarithms. Return the estimates, and their ordinary and HC3 covariance matrices."""
    X = np.column_stack([np.ones(len(y)), np.log(first), np.log(second)])
    dagger = np.linalg.pinv(X)
    estimates = dagger @ np.log(y)
    residuals, leverage = np.log(y) - X @ estimates, np.diag(X @ dagger)
    ordinary = residuals @ residuals / (len(y) - 3) * dagger @ dagger.T
    return estimates, ordinary, dagger * (residuals / (1 - leverage)) ** 2 @ dagger.T


@problem("Radio or the web?", section="The variance of a linear combination", by_hand=True)
def radio_or_web(rng: np.random.Generator) -> Sheet | None:
    se_radio, se_web = rng.uniform(0.4, 0.9, 2).round(2)
    cov = round(se_radio * se_web * rng.uniform(0.3, 0.7) * rng.choice([-1, 1]), 2)
    squares = se_radio**2 + se_web**2
    se = np.sqrt(squares - 2 * cov)
    web = round(rng.uniform(5, 7), 2)
    radio = round(web + se * rng.uniform(-4, 4), 2)
    t = (radio - web) / se
    if abs(abs(t) - 1.96) < 0.1:
        return None
    return Sheet(
        story="A regression on many shops predicts sales from the money spent on two kinds of "
        "advertising. Radio has the coefficient <<radio:.2f>> (SE <<se_radio:.2f>>), and the web "
        "has <<web:.2f>> (SE <<se_web:.2f>>). The covariance of the two estimates is <<cov:.2f>>.",
        table={},
        facts={"radio": radio, "web": web, "se_radio": se_radio, "se_web": se_web, "cov": cov},
        parts=[
            Number(
                "stderr",
                "What is the standard error of radio's coefficient minus the web's?",
                answer=se,
                decimals=3,
                marks=2,
                working="√(<<se_radio:.2f>>² + <<se_web:.2f>>² − 2 × (<<cov:.2f>>)) = <<answer>>.",
                mistakes=[
                    Slip("no_covariance", np.sqrt(squares), "You leave out the covariance."),
                    Slip(
                        "sum",
                        np.sqrt(squares + 2 * cov),
                        "That is for a sum. For a difference, subtract twice the covariance.",
                    ),
                    Slip("once", np.sqrt(squares - cov), "The covariance counts twice, not once."),
                ],
            ),
            Number(
                "t",
                "What is $t$ for that difference?",
                answer=t,
                decimals=2,
                follows="(radio - web) / stderr",
                working="Divide <<radio:.2f>> − <<web:.2f>> by its standard error: <<answer>>.",
                mistakes=[Slip("reversed", -t, "Take radio's coefficient minus the web's.")],
                section="Testing a claimed value",
            ),
            Choice(
                "verdict",
                "The critical value is 1.96. What do the data show?",
                answer="radio" if t > 1.96 else "web" if t < -1.96 else "open",
                follows="'radio' if t > 1.96 else 'web' if t < -1.96 else 'open'",
                options=[
                    Option("radio", "Radio has the larger true coefficient."),
                    Option("web", "The web has the larger true coefficient."),
                    Option("open", "They do not show which is larger."),
                    Option("equal", "The two are equal.", "No test can show that they are equal."),
                ],
                if_wrong="Compare the size of t with the critical value, then look at its sign.",
                working="A difference is shown only if $|t|$ is above 1.96. Its sign says which.",
                section="Testing a claimed value",
            ),
        ],
    )


@problem("Forty workshops", section="Several restrictions at once")
def forty_workshops(rng: np.random.Generator) -> Sheet | None:
    workers = rng.integers(5, 80, 40)
    machines = np.ceil(workers * rng.lognormal(-0.5, 0.5, 40)).astype(int)
    scale = rng.uniform(0.9, 1.2)
    output = (30 * (workers**0.7 * machines**0.3) ** scale * rng.lognormal(0, 0.25, 40)).round()
    estimates, V, _robust = _log_fit(output, workers, machines)
    total, se = _SUM @ estimates, combination_stderr.solution(_SUM, V)
    t = (total - 1) / se
    if abs(t - _ONE_TAIL) < 0.05:
        return None
    slopes, claimed = np.eye(3)[1:], np.array([0.7, 0.3])
    return Sheet(
        story="Fit `np.log(output) ~ np.log(workers) + np.log(machines)` to these workshops, with "
        "ordinary standard errors. If the two slopes sum to 1, then twice the workers and twice "
        "the machines go with twice the output.",
        table={"workers": workers, "machines": machines, "output": output},
        facts={"total": total, "se": se, "critical": _ONE_TAIL, "area": special.stdtr(37, -t)},
        parts=[
            Number(
                "t",
                "What is $t$ for the hypothesis that the two slopes sum to 1?",
                answer=t,
                decimals=2,
                working="`t_test` gives a sum of <<total:.4f>>, with a standard error of "
                "<<se:.4f>>. So $t$ is <<answer>>.",
                mistakes=[
                    Slip("against_zero", total / se, "That tests against 0. The claim is 1."),
                    Slip(
                        "no_covariance",
                        (total - 1) / np.sqrt(V[1, 1] + V[2, 2]),
                        "You leave out the covariance.",
                        section="The variance of a linear combination",
                    ),
                ],
                section="Testing a claimed value",
            ),
            Choice(
                "p",
                "Take the one-sided alternative that the sum is above 1. Where is its $p$-value?",
                answer="small" if t > _ONE_TAIL else "middle" if t > 0 else "large",
                follows="'small' if t > critical else 'middle' if t > 0 else 'large'",
                options=[
                    Option("small", "Below 0.05."),
                    Option("middle", "Between 0.05 and 0.5."),
                    Option("large", "Above 0.5."),
                ],
                if_wrong="The p-value is the area to the right of your t. Keep the sign of t.",
                working="It is the area to the right of $t$: `stats.t.sf(t, 37)` is <<area:.3f>>.",
                section="One-sided tests",
            ),
            Number(
                "f",
                "What is $F$ for the joint hypothesis that the slope of workers is 0.7 and the "
                "slope of machines is 0.3?",
                answer=wald_f.solution(estimates, V, slopes, claimed),
                decimals=2,
                marks=2,
                working='`fit.f_test("np.log(workers) = 0.7, np.log(machines) = 0.3")` gives '
                "<<answer>>.",
                mistakes=[
                    Slip(
                        "sum_only", t**2, "That tests only their sum. There are two restrictions."
                    ),
                    Slip(
                        "zeros",
                        wald_f.solution(estimates, V, slopes, 0 * claimed),
                        "That tests whether both slopes are zero.",
                    ),
                ],
                section="Two restrictions: F",
            ),
        ],
    )


@problem("Planning a reading trial", section="How many rows does a study need?", by_hand=True)
def reading_trial(rng: np.random.Generator) -> Sheet | None:
    sigma, effect = int(rng.integers(8, 21)), int(rng.choice([3, 5, 6]))
    exact = (2.8 * sigma / (effect * 0.5)) ** 2
    N = 10 * round(exact * rng.choice([0.25, 0.72, 1.4]) / 10)
    se = sigma / (0.5 * np.sqrt(N))
    if min(exact % 1, -exact % 1) < 0.02 or min(abs(effect / se - z) for z in (1.96, 2.8)) < 0.05:
        return None
    if np.ceil(exact) % 2:  # a student might fairly go on to an even number
        return None
    return Sheet(
        story="A school will give a new reading course to half of <<N>> children, chosen at "
        "random. The noise in their scores has a standard deviation of <<sigma>> points. The "
        "school hopes for a gain of <<effect>> points, and will use a two-sided test at the 5% "
        "level.",
        table={},
        facts={"N": N, "sigma": sigma, "effect": effect, "ratio": effect / se},
        parts=[
            Number(
                "stderr",
                "What standard error should it expect for the estimated gain?",
                answer=se,
                decimals=2,
                working="The feature has $s_x = 0.5$, so it is <<sigma>> / (0.5 × √<<N>>) = "
                "<<answer>>.",
                mistakes=[
                    Slip("one_mean", se / 2, "Divide by the feature's standard deviation too."),
                    Slip("variance", 2 * se, "A half-and-half 0/1 column has an sd of 0.5."),
                ],
            ),
            Choice(
                "power",
                "If the true gain is what the school hopes for, what is the power?",
                answer="high" if effect > 2.8 * se else "middle" if effect > 1.96 * se else "low",
                follows="'high' if effect > 2.8 * stderr else "
                "'middle' if effect > 1.96 * stderr else 'low'",
                options=[
                    Option("low", "Below 50%."),
                    Option("middle", "Between 50% and 80%."),
                    Option("high", "Above 80%."),
                ],
                if_wrong="Count the gain in standard errors. How many give 50%, and how many 80%?",
                working="The gain is <<ratio:.2f>> standard errors. The power is 50% at 1.96, and "
                "80% at 2.8.",
                section="How often does the trial find the gain?",
            ),
            Number(
                "rows",
                "How many children in all give a power of 80%? Use the factor 2.8, and round up.",
                answer=rows_needed.solution(effect, sigma, 0.5),
                decimals=0,
                working="(2.8 × <<sigma>> / (<<effect>> × 0.5))², rounded up, is <<answer>>.",
                mistakes=[
                    Slip("one_group", np.ceil(exact / 2), "That is one group. Count both groups."),
                    Slip("no_spread", np.ceil(exact / 4), "You leave out the feature's spread."),
                ],
            ),
        ],
    )


@problem("Are large penguins scaled copies of small ones?", section="Testing a claimed value")
def scaled_penguins(rng: np.random.Generator) -> Sheet | None:
    columns = ["flipper_length_mm", "bill_length_mm", "body_mass_g"]
    table = real_data.sample(rng, "penguins", columns, rows=30)
    flipper, bill, mass = table.values()
    estimates, ordinary, robust = _log_fit(mass, flipper, bill)
    total, se = _SUM @ estimates, combination_stderr.solution(_SUM, robust)
    t = (total - 3) / se
    if abs(abs(t) - 2.05) < 0.1:
        return None
    return Sheet(
        story="These are 30 real penguins. If every length of a body grows by 1%, its mass grows "
        "by about 3%. So for scaled copies, the two slopes of `np.log(body_mass_g) ~ "
        "np.log(flipper_length_mm) + np.log(bill_length_mm)` would sum to 3. Fit it with HC3 "
        "errors.",
        table=table,
        facts={"t_value": t, "low": total - 2.05 * se, "high": total + 2.05 * se}
        | {"first": estimates[1], "second": estimates[2]},
        parts=[
            Number(
                "total",
                "What is the sum of the two estimated slopes?",
                answer=total,
                decimals=3,
                working="<<first:.4f>> + (<<second:.4f>>) = <<answer>>.",
                mistakes=[Slip("first", estimates[1], "That is the flipper's slope. Add both.")],
                section="A question is a linear combination",
            ),
            Number(
                "stderr",
                "What is the robust standard error of that sum?",
                answer=se,
                decimals=3,
                marks=2,
                working='On the fit with `cov_type="HC3"`, `t_test([0, 1, 1]).sd` is <<answer>>.',
                mistakes=[
                    Slip(
                        "ordinary",
                        combination_stderr.solution(_SUM, ordinary),
                        "That uses the ordinary errors. Test on the robust fit.",
                        section="Is the elasticity of food 1?",
                    ),
                    Slip(
                        "no_covariance",
                        np.sqrt(robust[1, 1] + robust[2, 2]),
                        "You leave out the covariance.",
                        section="The variance of a linear combination",
                    ),
                ],
                section="Any number of coefficients",
            ),
            Number(
                "t",
                "What is $t$ for the hypothesis of scaled copies?",
                answer=t,
                decimals=2,
                follows="(total - 3) / stderr",
                working="Subtract 3 from the sum, and divide by its standard error: <<answer>>.",
                mistakes=[Slip("against_zero", total / se, "That tests against 0, and not 3.")],
            ),
            Written(
                "report",
                "The critical value is 2.05. In two or three sentences, tell a biologist whether "
                "your sample rules out scaled copies, and which values of the sum it leaves open.",
                rubric=[
                    "States the verdict that fits their t (the right t is <<t_value:.2f>>): ruled "
                    "out if its size is above 2.05, and otherwise not ruled out. To say that the "
                    "sum is shown to be 3 does not earn this point.",
                    "Gives the interval, <<low:.2f>> to <<high:.2f>> or the one that follows from "
                    "their own numbers, as the values left open.",
                ],
                working="The 95% interval for the sum is <<low:.2f>> to <<high:.2f>>, and $t$ is "
                "<<t_value:.2f>>. The sample rules out scaled copies only if 3 is outside that "
                "interval. Every value inside it stays open, so it cannot prove any one of them.",
                section="The gap, and its interval",
            ),
        ],
    )
