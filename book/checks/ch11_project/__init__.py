"""The checks of the project in section 11.1, word2vec from nothing.

`text` has steps 1 and 3, `drawing` the random work of steps 2, 4 and 5, `step` step 6,
`epoch` step 7, and `neighbours` step 8. `results` has what they share.
"""
