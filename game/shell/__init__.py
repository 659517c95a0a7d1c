"""The window, the loop and the stack of scenes. It builds the services and hands them to the scenes."""
