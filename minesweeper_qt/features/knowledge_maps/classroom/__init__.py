"""A quest in a class: handing it out, handing it in, and the table of results."""
