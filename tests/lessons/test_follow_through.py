"""A student who rounds or slips once, and then works rightly, loses no later part."""

import numpy as np
import pytest

from helpers.exercises.following import follows_from
from helpers.exercises.formulas import value_of
from helpers.exercises.marking import judge_part
from helpers.exercises.problem import Choice, Number
from helpers.lessons import catalogue

BANK = {
    f"lesson{number}-{problem.name}": problem
    for number in catalogue.numbers()
    for kind in ("homework", "paper")
    for problem in catalogue.problems(number, kind)
}


def sheets(name, count=5):
    """Draw the problem with this name, which may have its lesson before it."""
    problem = next(each for key, each in BANK.items() if name in (key, each.name))
    return [problem.draw(np.random.default_rng(seed)) for seed in range(count)]


def as_asked(part, value):
    return round(float(value), part.decimals) if isinstance(part, Number) else value


def earns_the_mark(sheet, part, given):
    answer = given[part.id]
    if isinstance(part, Number) and abs(answer - part.answer) <= part.tolerance:
        return True
    return answer == part.answer or follows_from(sheet, part, given)


def slips(sheet):
    """Yield no slip, and then each known one, as {part id: wrong answer}."""
    yield {}
    for part in sheet.checked_parts:
        if isinstance(part, Number):
            yield from ({part.id: slip.value} for slip in part.mistakes)
        else:
            yield from ({part.id: each.id} for each in part.options if each.id != part.answer)


def leads_nowhere(part, value):
    """Some slips leave no answer: the root of a negative number, or a case with no option."""
    if isinstance(part, Choice):
        return value not in [option.id for option in part.options]
    return not np.isfinite(value)


def paper_of(sheet, slip, carries_rounded):
    """Return the answers of a student who makes one slip, and carries every answer on."""
    given, known = {}, {**sheet.table, **sheet.facts}
    for part in sheet.checked_parts:
        worked = value_of(part.follows, known) if part.follows else part.answer
        value = slip.get(part.id, worked)
        if leads_nowhere(part, value):
            break
        given[part.id] = as_asked(part, value)
        known[part.id] = given[part.id] if carries_rounded else value
    return given


@pytest.mark.parametrize("name", BANK)
def test_one_slip_costs_one_part(name):
    for sheet in sheets(name, 20):
        for slip in slips(sheet):
            for carries_rounded in (True, False):
                given = paper_of(sheet, slip, carries_rounded)
                for part in sheet.checked_parts:
                    if part.id in given and part.id not in slip:
                        assert earns_the_mark(sheet, part, given), (part.id, slip, given)


@pytest.mark.parametrize("name", BANK)
def test_no_known_slip_follows_from_right_answers(name):
    for sheet in sheets(name, 20):
        parts = {part.id: part for part in sheet.checked_parts}
        right = {part.id: as_asked(part, part.answer) for part in parts.values()}
        for slip in slips(sheet):
            for part_id, value in slip.items():
                assert not follows_from(sheet, parts[part_id], right | {part_id: value}), slip


# The tests above take each formula on trust. Below, students work by the method taught, with no
# use of the formula. Each takes a sheet's facts and columns, and gives answers: the slip first.
STUDENTS = []


def student(name):
    return lambda work: STUDENTS.append(pytest.param(name, work, id=f"{name}-{work.__name__}"))


def fitted(y, *features):
    X = np.column_stack([np.ones(len(y)), *features])
    w = np.linalg.lstsq(X, y)[0]
    return w, y - X @ w


@student("doctor_visits")
def takes_the_median(facts, health, visits):
    well = visits[health == "excellent"]
    return {"best": np.median(well), "least": np.mean((well - np.median(well)) ** 2)}


@student("doctor_visits")
def keeps_every_row(facts, health, visits):
    planned = np.mean((visits - facts["guess"]) ** 2)
    return {"best": visits.mean(), "least": visits.var(), "planned": planned}


@student("delivery_times")
def has_one_wrong_mean(facts, km, minutes):
    means = {distance: minutes[km == distance].mean() for distance in km}
    wrong = means[facts["km"]] = round(minutes.mean(), 1)
    misses = minutes - [means[distance] for distance in km]
    return {"conditional_mean": wrong, "least_mse": np.mean(misses**2)}


@student("seedlings")
def divides_by_n(facts, height):
    z = (height.min() - height.mean()) / height.std()
    return {"standard_deviation": height.std(), "z_score": z}


@student("used_bicycles")
def loses_the_sign(facts, years, price):
    slope = -np.polyfit(years, price, 1)[0]
    intercept = price.mean() - slope * years.mean()
    cheapest = np.argmin(price - (intercept + slope * years))
    return {"slope": slope, "intercept": intercept, "cheapest": f"row_{cheapest}"}


@student("penguin_flippers")
def mixes_divisors_and_rounds(facts, flipper, mass):
    slope = round(np.cov(flipper, mass)[0, 1] / flipper.var(), 2)
    intercept = round(mass.mean() - slope * flipper.mean())
    return {
        "slope": slope,
        "intercept": intercept,
        "prediction": intercept + slope * facts["asked"],
        "largest_miss": np.abs(mass - intercept - slope * flipper).max(),
    }


@student("spring_equations")
def adds_wrongly(facts, kg, cm):
    wrong = kg @ cm + 10
    w = np.linalg.solve([[4, kg.sum()], [kg.sum(), kg @ kg]], [cm.sum(), wrong])
    return {"right_side": wrong, "weight": w[1]}


@student("wheat_harvest")
def forgets_the_ones(facts, *columns):
    w, (rss,), *_ = np.linalg.lstsq(np.column_stack(columns[:3]), columns[3])
    return {"weight": w[2], "least_error": rss / 30}


@student("new_patients")
def fits_all_sixty(facts, age, bmi, bp, progression):
    w, e = fitted(progression, age, bmi, bp)
    return {"bmi": w[2], "old_error": np.mean(e[:20] ** 2), "new_error": np.mean(e[20:] ** 2)}


@student("three_couriers")
def numbers_the_couriers(facts, courier, km, minutes):
    w, _ = fitted(minutes, km, ["ABC".index(each) for each in courier])
    return {"indicator": w[2], "prediction": w[0] + 10 * w[1] + 2 * w[2]}


@student("lost_residuals")
def keeps_the_sign(facts, x, residuals):
    last = x @ residuals / 5
    first = -(residuals.sum() + last)
    return {"last": last, "first": first, "intercept": facts["observed"] - first}


@student("sensor_curve")
def fits_both_halves(facts, volts, load):
    _, e = fitted(load, *(volts**power for power in range(1, 7)))
    return {"training": np.mean(e**2), "validation": np.mean(e[12:] ** 2)}


@student("advertising")
def uses_base_ten(facts, euros, visitors):
    slope = np.polyfit(np.log10(euros), visitors, 1)[0]
    return {"slope": slope, "doubling": slope * np.log(2)}


@student("newer_cars")
def fits_the_test_rows_too(facts, year, horsepower, mpg):
    _, e = fitted(mpg, horsepower)
    mse = np.mean(e[40:] ** 2)
    return {"training": 1 - e.var() / mpg.var(), "rmse": mse**0.5, "test": 1 - mse / mpg[40:].var()}


@student("unfinished_descent")
def drops_the_two(facts, flipper, mass, bill):
    X = np.column_stack([np.ones(50), *((x - x.mean()) / x.std() for x in (flipper, mass))])
    w = np.zeros(3)
    for _ in range(12):
        w -= 0.2 / 50 * X.T @ (X @ w - bill)
    return {"reached": w[1], "e_in": np.mean((X @ w - bill) ** 2)}


@student("gas_bill")
def forgets_to_centre_x(facts):
    h0, reach = 1 / facts["N"] + facts["x0"] ** 2 / facts["S_xx"], facts["t_star"] * facts["sigma"]
    centre = facts["centre"]
    return {"mean": centre + reach * np.sqrt(h0), "one": centre + reach * np.sqrt(1 + h0)}


@student("blood_pressure")
def leaves_out_bmi(facts, bmi, bp, progression):
    w, e = fitted(progression, bp)
    return {"slope": w[1], "stderr": np.sqrt(e @ e / 38 / (40 * bp.var()))}


@student("bread_penalty")
def forgets_n(facts, *columns):
    X, y = np.column_stack(columns[:3]), columns[3] - columns[3][:10].mean()
    Z = (X - X[:10].mean(axis=0)) / X[:10].std(axis=0)
    w = np.linalg.solve(Z[:10].T @ Z[:10] + 0.5 * np.eye(3), Z[:10].T @ y[:10])
    return {"weight": w[0], "validation": np.mean((y - Z @ w)[10:] ** 2)}


@student("seedling_prior")
def does_not_square_tau(facts, day, height):
    added, dx = facts["sigma"] ** 2 / facts["tau"], day - day.mean()
    return {"mean": dx @ height / (dx @ dx + added), "penalty": added / len(day)}


@student("machine_sensors")
def does_not_scale(facts, *columns):
    X, wear = np.column_stack(columns[:3]), columns[3]
    U, s, _ = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    _, e = fitted(wear, U[:, :2])
    return {"share": 100 * s[0] ** 2 / (s @ s), "r2": 1 - e.var() / wear.var()}


@student("search_by_hand")
def takes_another_pair(facts, models, sums):
    rss = dict(zip(models, sums, strict=True))
    one, other = "bc" if "a" in (facts["first"], facts["second"]) else "ab"
    big = rss[f"{one} + {other}"]
    return {"pair": one + other, "f": (min(rss[one], rss[other]) - big) / (big / (facts["N"] - 3))}


@pytest.mark.parametrize(("name", "work"), STUDENTS)
def test_a_student_who_works_on_from_a_slip_gets_the_later_marks(name, work):
    for sheet in sheets(name):
        parts = {part.id: part for part in sheet.checked_parts}
        worked = work(sheet.facts, *sheet.table.values())
        given = {part_id: as_asked(parts[part_id], value) for part_id, value in worked.items()}
        for part_id in list(given)[1:]:
            assert follows_from(sheet, parts[part_id], given), part_id
            stray = "none" if isinstance(given[part_id], str) else 3 * abs(given[part_id]) + 1000
            assert not follows_from(sheet, parts[part_id], given | {part_id: stray}), part_id


# A problem, wrong answers given earlier, a later part, and its answer from the sheet's facts.
NUMBERS = [
    ("oven_residuals", {"r2": 0.3}, "rmse", lambda f: np.sqrt(0.01 * f["ss_tot"])),
    ("engels_law", {"elasticity": 0.5}, "doubled", lambda f: 41.4),
    ("three_soils", {"slope": 9}, "gap", lambda f: f["shift"] + 270 - 30 * f["base"]),
    ("power_spline", {"slope": 9, "knot": 5}, "hot_day", lambda f: 5 + 9 * (f["day"] - 22)),
    (
        "two_criteria",
        {"aic": 50},
        "bic",
        lambda f: 50 - 2 * f["added"] + f["added"] * np.log(f["N"]),
    ),
    ("species_as_a_whole", {"f": 46}, "bic", lambda f: 50 * np.log(1 / 3) + 2 * np.log(50)),
    ("interest_on_inflation", {"hac": 1.5}, "lower", lambda f: f["slope"] - 3),
    ("four_farms", {"clustered": 10}, "t", lambda f: f["slope"] / 10),
    ("coached_players", {"expected": 10}, "beyond", lambda f: f["second"] - 10),
    ("schooling_and_murder", {"short": 3, "long": 1}, "delta", lambda f: 2 / f["gamma"]),
    ("walking_club", {"indirect": 4}, "total", lambda f: f["direct"] + 4),
]
CHOICES = [
    ("house_heating", {"gradient": -500}, "direction", "raise"),
    ("house_heating", {"gradient": 500}, "direction", "lower"),
    ("table_of_scores", {"ceiling": 500}, "choice", "q1"),
    ("table_of_scores", {"ceiling": 1}, "choice", None),
    ("coffee_demand", {"price": -90}, "takings", "falls"),
    ("coffee_demand", {"price": 20}, "takings", "rises"),
    ("three_soils", {"gap": 500}, "tallest", "sand"),
    ("bread_product", {"typical": -40}, "longer", "neither"),
    ("two_criteria", {"aic": 30, "bic": -30}, "preferred", "other_split"),
    ("machine_chain", {"f": 900}, "model", "separate"),
    ("species_as_a_whole", {"f": 4}, "evidence", "some"),
    ("coached_players", {"beyond": -20}, "verdict", "worse"),
    ("sleep_trial", {"controlled": 90}, "verdict", "more"),
]


def part_of(sheet, part_id):
    return next(part for part in sheet.parts if part.id == part_id)


def accepted(sheet, part, earlier):
    options = [option.id for option in part.options]
    return [each for each in options if follows_from(sheet, part, earlier | {part.id: each})]


@pytest.mark.parametrize(("name", "earlier", "part_id", "work"), NUMBERS)
def test_a_number_follows_from_any_wrong_answer(name, earlier, part_id, work):
    for sheet in sheets(name):
        part = part_of(sheet, part_id)
        carried = as_asked(part, work(sheet.facts))
        assert follows_from(sheet, part, earlier | {part_id: carried})
        assert not follows_from(sheet, part, earlier | {part_id: carried + 3})


@pytest.mark.parametrize(("name", "earlier", "part_id", "chosen"), CHOICES)
def test_a_choice_follows_from_any_wrong_answer(name, earlier, part_id, chosen):
    for sheet in sheets(name):
        assert accepted(sheet, part_of(sheet, part_id), earlier) == ([chosen] if chosen else [])


@pytest.mark.parametrize(
    ("name", "earlier", "changed", "unaffected"),
    [
        ("two_thermometers", {"f": 900}, "together", "alone"),
        ("sixty_shops", {"hc3": 99}, "usual", "neither"),
        ("class_hours", {"clustered": 99}, "usual", "neither"),
    ],
)
def test_a_huge_number_changes_only_a_verdict_that_rests_on_it(name, earlier, changed, unaffected):
    for sheet in sheets(name):
        part = part_of(sheet, "verdict")
        wanted = unaffected if part.answer == unaffected else changed
        assert accepted(sheet, part, earlier) == [wanted]


@pytest.mark.parametrize("places", [3, 4])
def test_engels_mean_can_be_worked_from_printed_coefficients(places):
    for sheet in sheets("engels_law", 50):
        w, e = fitted(np.log(sheet.table["food"]), np.log(sheet.table["income"]))
        intercept, elasticity = w.round(places)
        mean = np.exp(intercept) * 1000**elasticity * np.exp(e).mean()
        given = {"elasticity": round(w[1], 3), "mean": round(mean, 1)}
        assert earns_the_mark(sheet, part_of(sheet, "mean"), given)


def test_the_runners_correlation_can_be_taken_from_a_calculator():
    for sheet in sheets("fifth_runner", 50):
        km, time = sheet.table.values()
        r = np.corrcoef([*km, sheet.facts["last_km"]], [*time, -time.sum()])[0, 1]
        assert earns_the_mark(sheet, part_of(sheet, "correlation"), {"correlation": round(r, 2)})


def test_leave_one_out_is_what_a_students_loop_gives():
    for sheet in sheets("food_curve"):
        income, food = sheet.table.values()
        for part, degree in zip(sheet.parts[1:3], [1, 3], strict=True):
            fits = [np.polyfit(np.delete(income, n), np.delete(food, n), degree) for n in range(25)]
            errors = food - [np.polyval(fit, x) for fit, x in zip(fits, income, strict=True)]
            assert part.answer == pytest.approx(np.mean(errors**2), abs=0.01)


def test_lesson16_a_line_refitted_round_a_wrong_slope_is_followed():
    (problem,) = (p for p in catalogue.problems("16", "homework") if p.name == "engels_law")
    sheet = problem.draw(np.random.default_rng(0))
    x, y = np.log(sheet.table["income"]), np.log(sheet.table["food"])
    slope = np.polyfit(y, x, 1)[0]  # the wrong way round
    intercept = y.mean() - slope * x.mean()
    mean = np.exp(intercept + slope * np.log(1000)) * np.exp(y - intercept - slope * x).mean()
    assert follows_from(sheet, sheet.parts[2], {"elasticity": slope, "mean": mean})


def test_a_leaked_error_earns_nothing_after_the_right_training_error():
    for sheet in sheets("sensor_curve", 1000):
        training, validation = sheet.parts[:2]
        given = {"training": float(training.right), "validation": round(sheet.facts["leaked"], 2)}
        assert not follows_from(sheet, validation, given)


def test_a_sample_size_that_is_rounded_down_is_wrong():
    for sheet in sheets("reading_trial", 200):
        rows = sheet.parts[-1]
        assert rows.answer % 2 == 0 and not judge_part("rows", rows, rows.answer - 1).passed
