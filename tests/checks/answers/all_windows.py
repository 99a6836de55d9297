from collections import deque


def _context(tokens, i, m):
    return tokens[max(0, i - m) : i] + tokens[i + 1 : i + m + 1]


def right_by_distance(tokens, m):
    return [
        (centre, [t for j, t in enumerate(tokens) if 0 < abs(i - j) <= m])
        for i, centre in enumerate(tokens)
    ]


def right_generator(tokens, m):
    before = deque(maxlen=m)
    for i, centre in enumerate(tokens):
        yield centre, [*before, *tokens[i + 1 : i + 1 + m]]
        before.append(centre)


def right_padding_and_tuples(tokens, m):
    padded = [None] * m + list(tokens) + [None] * m
    pairs = []
    for i in range(len(tokens)):
        window = padded[i : i + 2 * m + 1]
        centre = window.pop(m)
        pairs.append((centre, tuple(t for t in window if t is not None)))
    return pairs


def right_zip(tokens, m):
    return zip(tokens, [_context(tokens, i, m) for i in range(len(tokens))])


def wrong_negative_start(tokens, m):
    """Lets the left slice start below 0, which empties it."""
    return [
        (t, tokens[i - m : i] + tokens[i + 1 : i + m + 1]) for i, t in enumerate(tokens)
    ]


def wrong_short_on_the_right(tokens, m):
    """Ends the right slice one token early."""
    return [
        (t, tokens[max(0, i - m) : i] + tokens[i + 1 : i + m])
        for i, t in enumerate(tokens)
    ]


def wrong_keeps_the_centre(tokens, m):
    """Leaves the centre in its own context."""
    return [(t, tokens[max(0, i - m) : i + m + 1]) for i, t in enumerate(tokens)]


def wrong_removes_by_value(tokens, m):
    """Removes every copy of the centre's word from the context."""
    return [
        (t, [c for c in _context(tokens, i, m) if c != t]) for i, t in enumerate(tokens)
    ]


def wrong_first_occurrence(tokens, m):
    """Finds the position with index, which fails for a repeated word."""
    return [(t, _context(tokens, tokens.index(t), m)) for t in tokens]


def wrong_skips_the_edges(tokens, m):
    """Still skips the first and last m tokens."""
    return [(tokens[i], _context(tokens, i, m)) for i in range(m, len(tokens) - m)]


def wrong_fixed_width(tokens, m):
    """Ignores m and takes two tokens on each side."""
    return [(t, _context(tokens, i, 2)) for i, t in enumerate(tokens)]
