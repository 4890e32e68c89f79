"""What runs the screens: requests, tasks and chores."""
