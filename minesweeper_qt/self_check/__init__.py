"""`--self-check`: the program plays itself in a scratch folder, to show that it works where it stands."""
