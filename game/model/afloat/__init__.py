"""Logs, mines and rocks as rigid bodies, for the Pond and Millrace.

A spot on the water is the complex number x + iy, in field units, with y running down the screen.
"""
