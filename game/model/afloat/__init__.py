"""Logs, mines and rocks as rigid bodies, for the Pond and Millrace. A point is the complex number x + iy."""
