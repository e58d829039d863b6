from math import e, exp

import numpy as np
import pytest
from pytest import approx

from kg_builder.analysis.statistics import crow_amsaa, mean_duration, mean_time_between, weibull


def coverage(estimates, truth):
    return np.mean([estimate.low <= truth <= estimate.high for estimate in estimates])


def test_mtbf_limits_match_the_chi_squared_table():
    # The table gives 21.026 for 12 degrees at 0.95, and 3.940 for 10 degrees at 0.05.
    assert mean_time_between(1000, 5, 0.9) == approx((200, 2000 / 21.026, 2000 / 3.940), rel=1e-3)


def test_mtbf_limits_cover_a_known_rate():
    counts = np.random.default_rng(1).poisson(1000 / 50, 1000)
    assert 0.9 <= coverage([mean_time_between(1000, n, 0.9) for n in counts], 50) <= 0.95


def test_repair_limits_match_students_table():
    # Mean 4 and deviation 2, and the table gives 2.920 for 2 degrees at 0.95.
    margin = 2.920 * 2 / 3**0.5 / 4
    assert mean_duration([2, 4, 6], 0.9) == approx((4, 4 / exp(margin), 4 * exp(margin)), rel=1e-3)


def test_repair_limits_cover_the_mean_of_skewed_times():
    samples = np.random.default_rng(2).lognormal(1, 0.8, (1000, 30)).tolist()
    assert 0.85 <= coverage([mean_duration(s, 0.9) for s in samples], exp(1 + 0.32)) <= 0.93


def test_growth_matches_a_case_worked_by_hand():
    # The logarithms add up to 1 + 2 + 3 + 4 + 5, and 10 degrees give 3.940 and 18.307.
    times = [1000 / e**power for power in (5, 4, 3, 2, 1)]
    expected = approx((4 / 15, 3.940 / 30, 18.307 / 30), rel=1e-3)
    assert crow_amsaa(times, 1000, 0.9) == expected
    assert crow_amsaa([*times, 1000], 1000, 0.9) == expected


@pytest.mark.parametrize("beta", [0.6, 1, 2.5])
def test_growth_recovers_a_known_shape(beta):
    random = np.random.default_rng(3)
    runs = [1000 * random.random(random.poisson(25)) ** (1 / beta) for _ in range(600)]
    estimates = [crow_amsaa(sorted(run), 1000, 0.9) for run in runs]
    assert np.mean([estimate.value for estimate in estimates]) == approx(beta, rel=0.03)
    assert 0.86 <= coverage(estimates, beta) <= 0.94


def test_weibull_agrees_with_the_likelihood_equations():
    failures = np.array([55, 187, 216, 240, 244, 335, 361, 373, 375, 386.0])
    ages = np.array([*failures, *[500] * 10])
    low, high = 0.1, 10
    for _ in range(50):
        shape = (low + high) / 2
        score = (ages**shape @ np.log(ages)) / (ages**shape).sum() - 1 / shape
        low, high = (shape, high) if score < np.log(failures).mean() else (low, shape)
    scale = ((ages**shape).sum() / 10) ** (1 / shape)
    fit = weibull(failures.tolist(), [500] * 10, 0.9)
    assert (fit.shape.value, fit.scale.value) == approx((shape, scale), rel=1e-3)
    assert 1 - exp(-((fit.b10 / scale) ** shape)) == approx(0.1, rel=1e-2)


def test_weibull_recovers_known_parameters_despite_suspensions():
    random, fits = np.random.default_rng(4), []
    for _ in range(80):
        lives, removed = 400 * random.weibull(2.5, 80), random.uniform(100, 700, 80)
        fits.append(
            weibull(lives[lives < removed].tolist(), removed[lives >= removed].tolist(), 0.9)
        )
    for estimates, truth in (([f.shape for f in fits], 2.5), ([f.scale for f in fits], 400)):
        assert np.median([estimate.value for estimate in estimates]) == approx(truth, rel=0.06)
        assert 0.8 <= coverage(estimates, truth) <= 0.98


def test_too_little_data_gives_no_number():
    assert mean_time_between(100, 2, 0.9) is None
    assert mean_time_between(0, 5, 0.9) is None
    assert mean_duration([1, 2], 0.9) is None
    assert crow_amsaa([1, 2, 3, 4], 10, 0.9) is None
    assert weibull(list(range(1, 10)), [20] * 50, 0.9) is None
    assert weibull([30] * 12, [10], 0.9) is None
