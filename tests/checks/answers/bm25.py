import math

import numpy as np
import torch
from scipy.sparse import coo_matrix


def _lengths(counts):
    lengths = counts.sum(axis=1, keepdims=True)
    return lengths / lengths.mean()


def _worth(n, L, k1, b):
    return n / (n + k1 * (1 - b + b * L))


def _idf(N, df):
    return np.log(1 + (N - df + 0.5) / (df + 0.5))


def _parts(counts, query, k1, b):
    n = counts[:, query]
    return _worth(n, _lengths(counts), k1, b), _idf(len(n), (n > 0).sum(axis=0))


def right_loops(counts, query, k1, b):
    rows = counts.tolist()
    mean = sum(map(sum, rows)) / len(rows)
    scores = []
    for row in rows:
        h = k1 * (1 - b + b * sum(row) / mean)
        score = 0.0
        for term in query:
            if row[term]:
                df = sum(1 for other in rows if other[term])
                idf = math.log(1 + (len(rows) - df + 0.5) / (df + 0.5))
                score += idf * row[term] / (row[term] + h)
        scores.append(score)
    return np.array(scores)


def right_whole_table(counts, query, k1, b):
    idf = _idf(len(counts), np.count_nonzero(counts, axis=0))
    weights = _worth(counts, _lengths(counts), k1, b) * idf
    wanted = np.zeros(counts.shape[1])
    wanted[query] = 1
    return weights @ wanted


def right_term_by_term(counts, query, k1, b):
    lengths = counts.sum(axis=1)
    h = k1 * (1 - b + b * lengths / lengths.mean())
    scores = np.zeros(len(counts))
    for term in query:
        n = counts[:, term]
        scores += n / (n + h) * np.log((len(n) + 1) / (np.sum(n > 0) + 0.5))
    return scores


def right_sparse(counts, query, k1, b):
    M = coo_matrix(counts[:, query], dtype=float)
    df = M.getnnz(axis=0)
    M.data /= M.data + k1 * (1 + b * (_lengths(counts)[M.row, 0] - 1))
    return M.tocsr() @ np.log1p((len(counts) - df + 0.5) / (df + 0.5))


def right_torch_float32(counts, query, k1, b):
    C = torch.tensor(counts, dtype=torch.float32)
    h = k1 * (1 - b + b * C.sum(1) / C.sum(1).mean())
    df = (C > 0).sum(0)
    idf = torch.log1p((len(C) - df + 0.5) / (df + 0.5))
    return (C / (C + h[:, None]) * idf)[:, query].sum(1).numpy()


def wrong_no_idf(counts, query, k1, b):
    """Adds the worths without their idf."""
    return _parts(counts, query, k1, b)[0].sum(axis=1)


def wrong_plain_counts(counts, query, k1, b):
    """Uses the counts themselves instead of their worth."""
    return counts[:, query] @ _parts(counts, query, k1, b)[1]


def wrong_df_of_counts(counts, query, k1, b):
    """Counts a word's occurrences instead of the passages that have it."""
    worth, _ = _parts(counts, query, k1, b)
    return worth @ _idf(len(counts), counts[:, query].sum(axis=0))


def wrong_idf_without_one(counts, query, k1, b):
    """Drops the 1 inside the logarithm."""
    worth, _ = _parts(counts, query, k1, b)
    df = (counts[:, query] > 0).sum(axis=0)
    return worth @ np.log((len(counts) - df + 0.5) / (df + 0.5))


def wrong_n_of_columns(counts, query, k1, b):
    """Takes the number of terms for N."""
    worth, _ = _parts(counts, query, k1, b)
    return worth @ _idf(counts.shape[1], (counts[:, query] > 0).sum(axis=0))


def wrong_log2(counts, query, k1, b):
    """Uses the logarithm to base 2."""
    worth, idf = _parts(counts, query, k1, b)
    return worth @ idf / np.log(2)


def wrong_raw_length(counts, query, k1, b):
    """Does not divide the length by the mean length."""
    _, idf = _parts(counts, query, k1, b)
    return _worth(counts[:, query], counts.sum(axis=1, keepdims=True), k1, b) @ idf


def wrong_length_of_query_columns(counts, query, k1, b):
    """Picks the query's columns before measuring the lengths."""
    n = counts[:, query]
    return _worth(n, _lengths(n), k1, b) @ _idf(len(n), (n > 0).sum(axis=0))


def wrong_length_in_different_words(counts, query, k1, b):
    """Takes a passage's number of different words for its length."""
    _, idf = _parts(counts, query, k1, b)
    return _worth(counts[:, query], _lengths(counts > 0), k1, b) @ idf


def wrong_missing_brackets(counts, query, k1, b):
    """Leaves out the brackets in h."""
    n = counts[:, query]
    h = k1 * 1 - b + b * _lengths(counts)
    return n / (n + h) @ _parts(counts, query, k1, b)[1]


def wrong_textbook_factor(counts, query, k1, b):
    """Multiplies by k1 + 1, as other books do."""
    worth, idf = _parts(counts, query, k1, b)
    return (k1 + 1) * worth @ idf


def wrong_fixed_settings(counts, query, k1, b):
    """Ignores k1 and b and uses 1.2 and 0.75."""
    worth, idf = _parts(counts, query, 1.2, 0.75)
    return worth @ idf


def wrong_mean_over_query(counts, query, k1, b):
    """Averages over the query's words instead of adding."""
    worth, idf = _parts(counts, query, k1, b)
    return (worth * idf).mean(axis=1)


def wrong_whole_number_scores(counts, query, k1, b):
    """Stores the scores in an array of whole numbers."""
    worth, idf = _parts(counts, query, k1, b)
    scores = np.zeros_like(counts[:, 0])
    scores[:] = worth @ idf
    return scores
