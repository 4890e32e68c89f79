"""All that is stored, taken together: every kind of it, the backup file, and restoring."""
