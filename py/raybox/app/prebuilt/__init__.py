"""What the build makes ahead, for the page to show while Python is loading."""
