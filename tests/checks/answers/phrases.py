from collections import deque


def _join(tokens, is_phrase, glue="_"):
    result, i = [], 0
    while i < len(tokens):
        pair = tuple(tokens[i : i + 2])
        joined = len(pair) == 2 and is_phrase(pair)
        result.append(glue.join(pair) if joined else tokens[i])
        i += 2 if joined else 1
    return result


def right_queue(tokens, phrases):
    waiting, result = deque(tokens), []
    while waiting:
        token = waiting.popleft()
        if waiting and (token, waiting[0]) in phrases:
            token += "_" + waiting.popleft()
        result.append(token)
    return result


def right_looks_back(tokens, phrases):
    result, previous = [], None
    for token in tokens:
        if (previous, token) in phrases:
            result[-1] = f"{previous}_{token}"
            previous = None
        else:
            result.append(token)
            previous = token
    return result


def right_splices_a_copy(tokens, phrases):
    tokens = list(tokens)
    for i in range(len(tokens)):
        if tuple(tokens[i : i + 2]) in phrases:
            tokens[i : i + 2] = ["_".join(tokens[i : i + 2])]
    return tokens


def right_recursion(tokens, phrases):
    if len(tokens) < 2:
        return list(tokens)
    size = 2 if (tokens[0], tokens[1]) in phrases else 1
    return ["_".join(tokens[:size]), *right_recursion(tokens[size:], phrases)]


def wrong_joined_by_a_space(tokens, phrases):
    """Joins the pair with a space instead of an underscore."""
    return _join(tokens, lambda pair: pair in phrases, " ")


def wrong_keeps_second_word(tokens, phrases):
    """Does not skip the second word of a joined pair."""
    return [
        f"{a}_{b}" if (a, b) in phrases else a
        for a, b in zip(tokens, [*tokens[1:], None])
    ]


def wrong_drops_last_token(tokens, phrases):
    """Stops one token early, and loses a last token that is not joined."""
    result, i = [], 0
    while i < len(tokens) - 1:
        size = 2 if (tokens[i], tokens[i + 1]) in phrases else 1
        result.append("_".join(tokens[i : i + size]))
        i += size
    return result


def wrong_from_the_right(tokens, phrases):
    """Works from the right, so the later of two overlapping pairs wins."""
    tokens = list(tokens)
    for i in range(len(tokens) - 2, -1, -1):
        if tuple(tokens[i : i + 2]) in phrases:
            tokens[i : i + 2] = ["_".join(tokens[i : i + 2])]
    return tokens


def wrong_even_positions_only(tokens, phrases):
    """Always steps by two, and misses pairs that start at odd positions."""
    result = []
    for i in range(0, len(tokens), 2):
        pair = tuple(tokens[i : i + 2])
        result += ["_".join(pair)] if pair in phrases else pair
    return result


def wrong_either_order(tokens, phrases):
    """Joins a pair's words in either order."""
    return _join(tokens, lambda pair: pair in phrases or pair[::-1] in phrases)


def wrong_replaces_in_text(tokens, phrases):
    """Replaces in the joined text, which also matches parts of words."""
    text = " ".join(tokens)
    for a, b in sorted(phrases):
        text = text.replace(f"{a} {b}", f"{a}_{b}")
    return text.split()
