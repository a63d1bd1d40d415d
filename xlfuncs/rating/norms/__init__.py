"""Title norms. Article numbers are those of the FIDE Handbook, B.01."""
