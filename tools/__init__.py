"""What builds the shipped files. It is not in the wheel."""
