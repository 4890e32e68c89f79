"""Search many boards for those that would make a good level: `python build.py levels --help`."""
