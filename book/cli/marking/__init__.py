"""Marking students' notebooks.

`handed_in` finds them, and `submissions` reads one and tells which checks it owes.
`statements` and `slicing` pick the code that each check needs. `worker` runs that code,
inside what `confinement` sets up. `marks` joins those steps, and `feedback` writes a
student's page.
"""
