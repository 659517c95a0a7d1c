"""The window, the loop and the stack of scenes. It builds the services and gestures them out."""
