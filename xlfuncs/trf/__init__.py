"""FIDE's Tournament Report File, TRF16 and TRF26. Each record is read and written in one place."""
