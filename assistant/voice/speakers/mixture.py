"""Fitting a mixture of Gaussians, each with a diagonal covariance, and scoring rows against it."""

import numpy as np

from assistant.storage.prints import Print
from assistant.voice.speakers.timbre import Numbers

_GAUSSIANS = 32
_ROUNDS = 20
_SLACK = 0.05  # of the whole variance, added to each Gaussian's, since the sample is small
_TINY = 1e-6


def fitted(rows: Numbers) -> Print:
    """By expectation-maximisation. It starts from slices of the first column, and not by chance."""
    shares = np.eye(_GAUSSIANS)[rows[:, 0].argsort().argsort() * _GAUSSIANS // len(rows)]
    slack = _SLACK * rows.var(axis=0) + _TINY
    for _ in range(_ROUNDS):
        counts = shares.sum(axis=0)[:, None] + _TINY
        weights, means = counts[:, 0] / counts.sum(), shares.T @ rows / counts
        variances = np.maximum(shares.T @ rows**2 / counts - means**2, 0) + slack
        each = _under_each(rows, weights, means, variances)
        shares = np.exp(each - np.logaddexp.reduce(each, axis=1, keepdims=True))
    return Print(weights=weights.tolist(), means=means.tolist(), variances=variances.tolist())


def likelihoods(rows: Numbers, voice: Print) -> Numbers:
    """The logarithm, for each row."""
    each = _under_each(rows, *map(np.array, (voice.weights, voice.means, voice.variances)))
    summed: Numbers = np.logaddexp.reduce(each, axis=1)
    return summed


def own_likelihood(rows: Numbers) -> float:
    """The mean logarithm, under the one Gaussian that fits these very rows best."""
    return float(-0.5 * (np.log(2 * np.pi * (rows.var(axis=0) + _TINY)) + 1).sum())


def _under_each(rows: Numbers, weights: Numbers, means: Numbers, variances: Numbers) -> Numbers:
    fixed = (means**2 / variances + np.log(2 * np.pi * variances)).sum(axis=1)
    distances = rows**2 @ (1 / variances).T - 2 * rows @ (means / variances).T
    logarithms: Numbers = np.log(weights) - 0.5 * (distances + fixed)
    return logarithms
