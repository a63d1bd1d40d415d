"""functions.xlsx: twelve functions as named LAMBDAs, from the rules that the template uses."""
