import re


def right_shrinks_the_end(word, known):
    pieces, start = [], 0
    while start < len(word):
        for end in range(len(word), start, -1):
            if word[start:end] in known:
                break
        else:
            return ["[UNK]"]
        pieces.append(word[start:end])
        start = end
    return pieces


def right_recursive(word, known):
    if not word:
        return []
    piece = max(filter(word.startswith, known), key=len, default=None)
    if piece is None:
        return ["[UNK]"]
    rest = right_recursive(word[len(piece) :], known)
    return rest if rest == ["[UNK]"] else [piece, *rest]


def right_regular_expression(word, known):
    pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pieces = re.findall(pattern, word)
    return pieces if "".join(pieces) == word else ["[UNK]"]


def cut(word, choose):
    pieces = []
    while word:
        piece = choose(word)
        if not piece:
            return ["[UNK]"]
        pieces.append(piece)
        word = word[len(piece) :]
    return pieces


def longest(word, known):
    return max(filter(word.startswith, known), key=len, default="")


def wrong_shortest_first(word, known):
    """Takes the first piece that fits, trying the short ones first."""
    return cut(word, lambda w: min(filter(w.startswith, known), key=len, default=""))


def wrong_stops_growing(word, known):
    """Grows a piece only while each longer beginning is known too."""

    def grow(rest):
        end = 0
        while end < len(rest) and rest[: end + 1] in known:
            end += 1
        return rest[:end]

    return cut(word, grow)


def wrong_keeps_earlier_pieces(word, known):
    """Puts [UNK] for the rest of the word only."""
    if not word:
        return []
    piece = longest(word, known)
    if not piece:
        return ["[UNK]"]
    return [piece, *wrong_keeps_earlier_pieces(word[len(piece) :], known)]


def wrong_skips_unknown_letters(word, known):
    """Leaves out the letters that no piece fits."""
    pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return re.findall(pattern, word) or ["[UNK]"]


def wrong_goes_back(word, known):
    """Tries a shorter piece when the rest cannot be cut."""
    if not word:
        return []
    for piece in sorted(filter(word.startswith, known), key=len, reverse=True):
        rest = wrong_goes_back(word[len(piece) :], known)
        if rest != ["[UNK]"]:
            return [piece, *rest]
    return ["[UNK]"]


def wrong_string_for_a_list(word, known):
    """Returns [UNK] without a list around it."""
    pieces = right_shrinks_the_end(word, known)
    return "[UNK]" if pieces == ["[UNK]"] else pieces


def wrong_no_brackets(word, known):
    """Writes UNK without its square brackets."""
    return [piece.strip("[]") for piece in right_shrinks_the_end(word, known)]


def wrong_adds_hashes(word, known):
    """Puts ## before every piece but the first."""
    pieces = right_shrinks_the_end(word, known)
    return pieces[:1] + ["##" + piece for piece in pieces[1:]]


def wrong_no_single_letters(word, known):
    """Stops its range one step early, and never tries one letter."""
    return right_shrinks_the_end(word, {piece for piece in known if len(piece) > 1})


def wrong_replaces_every_copy(word, known):
    """Removes the piece with replace, which removes its later copies too."""
    pieces = []
    while word:
        piece = longest(word, known)
        if not piece:
            return ["[UNK]"]
        pieces.append(piece)
        word = word.replace(piece, "")
    return pieces


def wrong_strips_letters(word, known):
    """Removes the piece with lstrip, which takes it as a set of letters."""
    pieces = []
    while word:
        piece = longest(word, known)
        if not piece:
            return ["[UNK]"]
        pieces.append(piece)
        word = word.lstrip(piece)
    return pieces


def wrong_from_the_right(word, known):
    """Starts at the right end."""
    pieces = right_shrinks_the_end(word[::-1], {piece[::-1] for piece in known})
    return pieces if pieces == ["[UNK]"] else [piece[::-1] for piece in pieces[::-1]]
