import sys
import tempfile
from ctypes import (
    CFUNCTYPE,
    PYFUNCTYPE,
    byref,
    c_char_p,
    c_float,
    c_int,
    c_void_p,
    py_object,
    pythonapi,
)
from pathlib import Path

from gensim.models import Word2Vec, word2vec_inner

from book.lib.gensim_training import no_false_alarm, token_file
from book.lib.trainer import encode_corpus


def test_the_token_files_name_is_ascii_whatever_the_folder(tmp_path, monkeypatch):
    (tmp_path / "王小明").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "王小明"))
    before = Path.cwd()
    with token_file(encode_corpus([["绿茶", "cup"]] * 5)) as name:
        model = Word2Vec(corpus_file=name, sample=0, workers=1)
    assert name.isascii() and model.syn1neg.any()  # it starts at zero
    assert Path.cwd() == before and not list((tmp_path / "王小明").iterdir())


def dot_product_of_minus_one():
    """Call gensim's own C function: whether training uses it depends on the machine."""
    capsule = py_object(word2vec_inner.__pyx_capi__["our_dot_float"])
    name = PYFUNCTYPE(c_char_p, py_object)(("PyCapsule_GetName", pythonapi))(capsule)
    address_of = PYFUNCTYPE(c_void_p, py_object, c_char_p)
    address = address_of(("PyCapsule_GetPointer", pythonapi))(capsule, name)
    dot, one = CFUNCTYPE(c_float, *[c_void_p] * 5)(address), byref(c_int(1))
    dot(one, byref(c_float(1)), one, byref(c_float(-1)), one)


def test_the_false_alarm_alone_is_hidden(capsys):
    dot_product_of_minus_one()
    assert "our_dot_float" in capsys.readouterr().err
    with no_false_alarm():
        dot_product_of_minus_one()
        print("a real warning", file=sys.stderr)
    assert capsys.readouterr().err == "a real warning\n"
