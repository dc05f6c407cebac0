"""Reading a text together with its warnings, so that a test can assert them."""

import warnings

import sparselife as sl


def parse_and_warnings(content, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        pattern = sl.parse(content, **options)
    assert {warning.category for warning in caught} <= {UserWarning}
    return pattern, [str(warning.message) for warning in caught]


def require_true_warnings(pattern, messages):
    """Each warning is a known one, and what it says of the pattern is so."""
    for message in messages:
        if message.startswith("No cells were read"):
            assert not pattern, message
        else:
            assert message.startswith("Each row was read as a live cell"), message
