"""What each exercise's check demands, in a module or a folder for each chapter.

`cases`, `comparing`, `formulas` and `values` have what the author of a check needs.
"""
