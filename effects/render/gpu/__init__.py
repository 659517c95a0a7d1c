"""The renderer for OpenGL 3.3. It draws in whatever context it is given, and knows nothing of windows."""
