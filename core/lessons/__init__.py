"""What the kinds' lessons share. A lesson steps through a textbook algorithm on the user's own puzzle.

lesson        A lesson, its pseudocode and its steps
memory        The queue, heap and tables that an algorithm works on, which can tell what they held at any step
recording     Runs an algorithm once, and then gives any step of it
display       The data structures and the marks on the drawing, as plain values for the window to paint
question      Asking for a step before it is shown
map_search    What searches on a map have in common
"""
