"""One sitting: who has which seat, the turn clock, chance, undo, autosave and the thinking worker."""
