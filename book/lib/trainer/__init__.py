"""The fast word2vec trainer (chapter 7).

`spacing` and `word_list` cut a text into tokens, and `numbering` and `corpus` turn
those into ids, which `id_file` keeps. `examples` draws the windows and the negatives,
and `kernel` learns from them with the help of `rows`. `loop` runs it all, and `health`
tells whether that went well.

numba renews a function's compiled code when its own file changes. After editing `rows`,
delete this folder's __pycache__.
"""

from book.lib.trainer.corpus import Corpus, encode_corpus, read_corpus
from book.lib.trainer.loop import train

__all__ = ["Corpus", "encode_corpus", "read_corpus", "train"]
