"""The games themselves, in pure Python: no Qt, no files, no clock."""
