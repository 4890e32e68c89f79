"""One module for each screen. All but the game open with `open_screen(rest, world)`, where `rest`
is what follows the module's name in the route."""
