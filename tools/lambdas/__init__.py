"""functions.xlsx: eleven functions as named LAMBDAs, from the rules that the template uses."""
