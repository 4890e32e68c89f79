"""Long work that several screens share: the live count, weighing rays, walk-throughs."""
