"""Work in the solver and the sandbox: how each writes it down, and which drafts are kept."""
