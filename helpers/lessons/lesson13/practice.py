"""The practice problem of lesson 13."""

import numpy as np

from helpers.exercises.problem import Choice, Number, Option, Sheet, Slip, problem


@problem("Three components of a harvest", section="Large is not the same as useful", by_hand=True)
def harvest_components(rng: np.random.Generator) -> Sheet:
    variances = np.array([rng.uniform(4, 9), rng.uniform(1, 2.5), rng.uniform(0.1, 0.6)])
    s = np.sqrt(150 * variances / variances.sum()).round(1)
    sizes = [rng.uniform(0.6, 0.8), rng.uniform(0.3, 0.45), rng.uniform(0.1, 0.25)]
    r = (rng.permutation(sizes) * rng.choice([-1, 1], 3)).round(2)
    share, r2 = 100 * s[0] ** 2 / np.sum(s**2), np.sum(r[:2] ** 2)
    compare = "Compare the squared correlations. Neither a sign nor a singular value matters here."
    return Sheet(
        story="Three standardised measures of the weather are used to predict a harvest. For each "
        "principal component, the table gives its singular value, and the correlation of its "
        "scores with the harvest.",
        table={"component": np.arange(1, 4), "singular_value": s, "correlation": r},
        facts={"top": s[0] ** 2, "total": np.sum(s**2), "share": share, "r2": r2},
        parts=[
            Number(
                "share",
                "What percentage of the features' variance does component 1 hold?",
                answer=share,
                decimals=1,
                hint="A component's variance is $s_j^2 / N$, and $N$ cancels in a share.",
                working=r"$s_1^2 / \sum_j s_j^2$ is <<top:.2f>> / <<total:.2f>>, or "
                "<<share:.1f>>%.",
                mistakes=[
                    Slip("unsquared", 100 * s[0] / s.sum(), "Square the singular values first."),
                    Slip("of_response", 100 * r[0] ** 2, "That is its share of the harvest."),
                ],
            ),
            Number(
                "r2",
                "What is the training $R^2$ of a regression on the first two components?",
                answer=r2,
                decimals=3,
                hint="The scores are uncorrelated, so their contributions to $R^2$ add.",
                working="Add the squares of the first two correlations: <<r2:.3f>>.",
                mistakes=[
                    Slip("added_first", r[:2].sum() ** 2, "Square each correlation, and then add."),
                    Slip(
                        "feature_share",
                        np.sum(s[:2] ** 2) / np.sum(s**2),
                        "That is their share of the features' variance. R² is about the harvest.",
                    ),
                ],
            ),
            Choice(
                "useful",
                "Which single component predicts the harvest best?",
                answer=["first", "second", "third"][np.argmax(r**2)],
                options=[
                    Option("first", "Component 1.", compare),
                    Option("second", "Component 2.", compare),
                    Option("third", "Component 3.", compare),
                ],
                hint="Which column of the table involves the response?",
                working="The best one has the largest squared correlation. Components are "
                "numbered by their own variance, which says nothing about the response.",
            ),
        ],
    )
