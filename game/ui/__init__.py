"""The interface: theme, text, layout and widgets. Everything is drawn from cached sprites."""
