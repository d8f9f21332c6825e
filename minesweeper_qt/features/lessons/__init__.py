"""Knowledge maps in the window: the gallery, labelled tiles and cards."""
