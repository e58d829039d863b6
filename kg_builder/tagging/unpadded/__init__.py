"""Tagging on a CPU: the small network and its CRF once more, in numpy and with no padding.

Few batches share a shape, and torch's CPU kernels are compiled for each. numpy's are not, and its
calls cost little enough for a loop over the tokens. The weights are read from the torch modules at
each call, so the two never disagree, even during training.
"""
