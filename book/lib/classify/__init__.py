"""The text classifier of `wordvec classify`: a blend of three linear models.

`features` says what is measured in a text, and `counting` measures it. `members` trains
an `svm` and two simpler models on those features and on sentence vectors.
`blending` weighs them, `classifier` joins the steps, and `model_file` saves and loads.
"""

from book.lib.classify.classifier import Classifier, Prediction, train_classifier
from book.lib.classify.model_file import load_classifier, save_classifier

__all__ = [
    "Classifier",
    "Prediction",
    "load_classifier",
    "save_classifier",
    "train_classifier",
]
