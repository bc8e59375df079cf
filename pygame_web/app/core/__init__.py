"""What every game shares: the record, undo, seats, hints, the clock, saves, replay and handing in."""
