import re


def _grams(text, sizes):
    return [text[i : i + n] for n in sizes for i in range(len(text) - n + 1)]


def right_by_start_position(word, shortest, longest):
    marked = f"<{word}>"
    return [
        marked[i:j]
        for i in range(len(marked))
        for j in range(i + 1, len(marked) + 1)
        if shortest <= j - i <= longest
    ]


def right_set(word, shortest, longest):
    return set(_grams(f"<{word}>", range(shortest, longest + 1)))


def right_generator(word, shortest, longest):
    marked = "<" + word + ">"
    for n in range(shortest, longest + 1):
        for letters in zip(*(marked[i:] for i in range(n))):
            yield "".join(letters)


def right_regular_expression(word, shortest, longest):
    found = []
    for n in range(longest, shortest - 1, -1):
        found += re.findall(f"(?=(.{{{n}}}))", f"<{word}>")
    return tuple(found)


def wrong_no_marks(word, shortest, longest):
    """Leaves out the end marks."""
    return _grams(word, range(shortest, longest + 1))


def wrong_stops_before_longest(word, shortest, longest):
    """Leaves out the longest size."""
    return _grams(f"<{word}>", range(shortest, longest))


def wrong_misses_last_piece(word, shortest, longest):
    """Stops one position early, so no piece has the closing mark."""
    marked = f"<{word}>"
    sizes = range(shortest, longest + 1)
    return [marked[i : i + n] for n in sizes for i in range(len(marked) - n)]


def wrong_runs_off_the_end(word, shortest, longest):
    """Slices past the end, which gives pieces that are too short."""
    marked = f"<{word}>"
    sizes = range(shortest, longest + 1)
    return [marked[i : i + n] for n in sizes for i in range(len(marked))]


def wrong_fixed_sizes(word, shortest, longest):
    """Ignores the arguments and uses sizes 3 to 6."""
    return _grams(f"<{word}>", range(3, 7))


def wrong_only_two_sizes(word, shortest, longest):
    """Skips the sizes between the shortest and the longest."""
    return _grams(f"<{word}>", sorted({shortest, longest}))


def wrong_marks_each_piece(word, shortest, longest):
    """Puts the marks round each piece instead of round the word."""
    return [f"<{piece}>" for piece in _grams(word, range(shortest, longest + 1))]
