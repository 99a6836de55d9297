"""The checks of chapter 10. Each tries an answer on small cases of its own.

`data` has steps 1 to 4, `network` step 5, `learning` steps 6 and 7, and `inference`
steps 8 and 9.
"""
